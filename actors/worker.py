"""One stream in; its part of the survey, or its row, out."""

import re
from bisect import bisect_left
from collections.abc import Callable
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from msgspec import Raw, msgpack

from wikiparsed.actors import spool
from wikiparsed.actors.task import Context, Task
from wikiparsed.errors import PageTooLargeError, WikiparsedError
from wikiparsed.parser.article import Article
from wikiparsed.parser.citations.learning import citoid_definitions
from wikiparsed.parser.page import Page
from wikiparsed.parser.pipeline import bare_article, parse_page
from wikiparsed.parser.templates.routing.inclusion import InclusionFinder
from wikiparsed.parser.titles import CATEGORY, TEMPLATE
from wikiparsed.parser.wiki import Wiki
from wikiparsed.storage.dump.kept import KeptPages
from wikiparsed.storage.dump.streams import as_redirect, read_stream
from wikiparsed.storage.row import Counts, PageError, Row, SealedRow, seal
from wikiparsed.storage.survey import SurveyBatch, open_wiki
from wikiparsed.storage.wikidata.index import open_wikidata

Watch = Callable[[int, int], None]  # told a page's position and length before the page is parsed

_ADDRESS = re.compile(r"0x[0-9a-f]{6,}")
_PAGE_OVERHEAD = 1_000  # a page costs about as much as this many more characters


class StreamWorker:
    def __init__(self, context: Context) -> None:
        self.context = context
        wikidata = open_wikidata(Path(context.survey_folder), context.options)
        self._plain_wiki = Wiki(site=context.site, expand="none", wikidata=wikidata)
        self._kept = KeptPages(context.site, context.options)

    @cached_property
    def _wiki(self) -> Wiki:
        if self.context.options.expand == "none":
            return self._plain_wiki
        return open_wiki(Path(self.context.survey_folder), self.context.site, self.context.options)

    def _read(self, task: Task) -> list[Page]:
        return read_stream(task.data, self.context.site, task.wanted)

    def survey(self, task: Task) -> SurveyBatch:
        batch = SurveyBatch(task.stream_id, [], [])
        inclusions: set[tuple[str, str]] = set()
        pages = self._read(task)
        if task.spool:
            spool.put(task.spool, pages)
        for page in pages:
            redirect = as_redirect(page, self._plain_wiki)
            batch.titles.append((page.title, redirect.target if redirect else None))
            if self._kept.is_surveyed(page, is_redirect=redirect is not None):
                batch.definitions.append((page.title, page.model, page.text))
                batch.definitions += citoid_definitions(page)
            if self._kept.is_parsed(page) or page.ns == TEMPLATE:
                inclusions |= self._plain_wiki.derived(InclusionFinder).find(page)
        batch.inclusions = sorted(inclusions)
        return batch

    def parse(self, task: Task, watch: Watch) -> SealedRow:
        pages = (task.spool and spool.get(task.spool)) or self._read(task)
        if task.stream_id == self.context.last_stream:
            pages = pages[: self.context.last_stream_pages]
        wiki = self._wiki
        row: Row[Raw] = Row(task.stream_id, Counts(), [], [], [])
        for position in _share(pages, *task.share):
            page = pages[position]
            row.counts.pages += 1
            if redirect := as_redirect(page, wiki):
                row.redirects.append(redirect)
            elif self._kept.is_parsed(page):
                watch(position, len(page.text))
                article, encoded = self._article(page, task.deaths.get(position, []))
                _add(row, article, encoded, is_article=self._kept.is_article(page))
            else:
                row.counts.skipped += 1
        row.counts.redirects, row.counts.errors = len(row.redirects), len(row.errors)
        return seal(row)

    def _article(self, page: Page, deaths: list[str]) -> tuple[Article, bytes]:
        """In full; failing that without expansion; failing that, the page's name and the error."""
        errors = list(deaths)
        wikis = dict.fromkeys([self._wiki, self._plain_wiki])
        for wiki in list(wikis)[len(errors) :]:
            try:
                article = parse_page(page, wiki)
                if errors:
                    article.error = f"parsed without expansion: {errors[0]}"
                return article, msgpack.encode(article)
            except PageTooLargeError as error:
                errors.append(str(error))
                break
            except (MemoryError, ImportError, OSError, WikiparsedError):
                # The process, the host or the survey is at fault, and no row may depend on that.
                raise
            except Exception as error:
                errors.append(_describe(error))
        article = bare_article(page, self._plain_wiki)
        article.error = f"not parsed: {errors[-1]}"
        return article, msgpack.encode(article)


def _describe(error: Exception) -> str:
    """The same words in every process, since they go into the digest."""
    message = _ADDRESS.sub("0x", str(error).partition("\n")[0][:200])
    return f"{type(error).__name__}: {message}".encode(errors="replace").decode()


def _add(row: Row[Raw], article: Article, encoded: bytes, *, is_article: bool) -> None:
    row.articles.append(Raw(encoded))
    row.counts.wikitext_bytes += article.wikitext_bytes
    if is_article:
        row.counts.articles += 1
        row.counts.add_gaps(article.gaps)
    elif article.ns == CATEGORY:
        row.counts.categories += 1
    else:
        row.counts.others += 1
    if article.error:
        row.errors.append(PageError(article.page_id, article.title, article.error))


def _share(pages: list[Page], number: int, of: int) -> range:
    """The positions of one of `of` runs of pages that take about equally long."""
    starts = [0, *accumulate(len(page.text) + _PAGE_OVERHEAD for page in pages)]
    return range(*(bisect_left(starts, starts[-1] * edge // of) for edge in (number, number + 1)))
