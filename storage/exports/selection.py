"""Which pages an export takes, and a count of those that it leaves out."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar, cast
from urllib.parse import urlsplit

from msgspec import Struct
from msgspec.structs import astuple, replace

from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.logs import log
from wikiparsed.parser.record.page import Record
from wikiparsed.parser.sites import settings_of
from wikiparsed.parser.titles import CATEGORY, MAIN
from wikiparsed.parser.wiki import Wiki
from wikiparsed.storage.row import Redirect
from wikiparsed.storage.scan import require_complete, scan
from wikiparsed.storage.store import Store

# What only a filter needs is imported by that filter, so that a plain export starts sooner.
if TYPE_CHECKING:
    from wikiparsed.parser.article import Article
    from wikiparsed.storage.lookup import Found


P = TypeVar("P", bound=Record)
R = TypeVar("R")


class Counters(Struct):
    """Every page seen is counted in exactly one of these."""

    written: int = 0
    redirects: int = 0
    empty: int = 0
    non_main: int = 0
    disambiguation: int = 0
    filtered: int = 0
    duplicates: int = 0

    @property
    def seen(self) -> int:
        return sum(astuple(self))

    def __iadd__(self, other: "Counters") -> Self:
        for name in self.__struct_fields__:
            setattr(self, name, getattr(self, name) + getattr(other, name))
        return self


class Selection(Struct, frozen=True):
    """A page must pass each filter that is set; within one filter, any of its values will do."""

    titles: frozenset[str] | None = None
    categories: frozenset[str] = frozenset()
    cohorts: frozenset[str] = frozenset()
    min_citations: int = 0
    include_disambiguation: bool = False
    include_non_main: bool = False
    include_redirects: bool = False
    content_namespaces: frozenset[int] = frozenset([MAIN])  # those whose pages are articles

    @property
    def reads_content(self) -> bool:
        return bool(self.categories or self.cohorts or self.min_citations)

    @property
    def is_filtered(self) -> bool:
        return self.titles is not None or self.reads_content

    def takes(self, page: Record, counters: Counters) -> bool:
        """Where `reads_content`, the page must be a whole `Article`. A title overrides the kinds."""
        if self.titles is None and page.ns not in self.content_namespaces and not self.include_non_main:
            counters.non_main += 1
        elif self.titles is None and page.disambiguation and not self.include_disambiguation:
            counters.disambiguation += 1
        elif not self.has_title(page.title) or (self.reads_content and not self._fits(cast("Article", page))):
            counters.filtered += 1
        else:
            return True
        return False

    def takes_redirect(self, redirect: Redirect, counters: Counters) -> bool:
        if not self.include_redirects:
            counters.redirects += 1
        elif redirect.ns not in self.content_namespaces and not self.include_non_main:
            counters.non_main += 1
        elif self.is_filtered:
            counters.filtered += 1
        else:
            return True
        return False

    def read(self, store: Store, stream_id: int, shape: type[P]) -> tuple[list[P], list[Redirect], Counters]:
        """The pages and redirects of a row that are taken. `shape` has the fields that the export needs."""
        if self.reads_content:
            from wikiparsed.parser.article import Article

            shape = cast(type[P], Article)
        row = store.row(stream_id, shape)
        counters = Counters(non_main=row.counts.skipped)
        pages = [page for page in row.articles if self.takes(page, counters)]
        return pages, [entry for entry in row.redirects if self.takes_redirect(entry, counters)], counters

    def has_title(self, title: str) -> bool:
        return self.titles is None or title in self.titles

    def _fits(self, article: "Article") -> bool:
        if len(article.citations) < self.min_citations:
            return False
        if self.categories and self.categories.isdisjoint(article.categories + article.hidden_categories):
            return False
        if not self.cohorts:
            return True
        from wikiparsed.storage.release.cohorts import memberships

        return not self.cohorts.isdisjoint(membership.cohort for membership in memberships(article))


class Source(Struct, frozen=True):
    """The part of a run that an export reads, and how."""

    run: Path
    selection: Selection
    stream_ids: Sequence[int]
    workers: int | None = None
    progress: Callable[[int, int], None] | None = None  # streams done, of how many
    partial: bool = False  # the user takes less than a whole wiki

    @contextmanager
    def scan(self, work: Callable[[Store, int], R]) -> Iterator[Iterator[R]]:
        with scan(self.run, work, self.stream_ids, self.workers) as results:
            yield self._reported(results)

    def _reported(self, results: Iterator[R]) -> Iterator[R]:
        for done, result in enumerate(results, start=1):
            if self.progress:
                self.progress(done, len(self.stream_ids))
            yield result


def select(
    run: Path,
    asked: Selection,
    *,
    partial: bool = False,
    listed: Sequence[str] | None = None,
    compared: bool = False,
) -> Source:
    """Check what was asked against the run, and spell its names as the wiki does.

    A title in `asked` must exist. Those `listed` in a file may be missing, and are then named in the log.
    So may any, in a run that is `compared` with another.
    """
    with Store(run) as store:
        if compared and not store.complete:
            raise WikiparsedError(
                f"{run} is incomplete, so its missing pages would pass for changes; finish it"
            )
        require_complete(store, partial=partial)
        if asked.include_non_main and (skipped := store.counts().skipped):
            log.warning("the run left out other namespaces; make it with --include-non-main", pages=skipped)
        site = store.info.site
        settings = settings_of(site.dbname, urlsplit(site.base).hostname or "")
        asked = replace(asked, content_namespaces=settings.content_namespaces)
        if asked.cohorts:
            from wikiparsed.storage.release.cohorts import check_cohorts

            check_cohorts(asked.cohorts)
        if asked.categories:
            asked = replace(asked, categories=_find_categories(store, asked.categories))
        if asked.titles is None and listed is None:
            return Source(run, asked, store.stream_ids())
        named, listed = sorted(asked.titles or ()), listed or ()
        found = _find_titles(store, (), [*named, *listed]) if compared else _find_titles(store, named, listed)
        if not found and not compared:
            raise UnusableInputError(f"none of the listed titles is in {run}; list one title a line")
        titles = frozenset(page.title for page in found)
        return Source(run, replace(asked, titles=titles), sorted({page.stream_id for page in found}))


def _find_titles(store: Store, named: Sequence[str], listed: Sequence[str]) -> list["Found"]:
    from wikiparsed.storage import lookup

    wiki = Wiki(site=store.info.site)
    found = [lookup.resolve(store, wiki, title) for title in named]
    for title in listed:
        if page := lookup.find(store, wiki, title):
            found.append(page)
        else:
            log.warning("a listed title is not in the run", title=title)
    return found


def _find_categories(store: Store, written: frozenset[str]) -> frozenset[str]:
    """A category can have members and no page, so one that seems misspelt is only named in the log."""
    wiki = Wiki(site=store.info.site)
    names = frozenset(_category(wiki, name) for name in written)
    if store.complete and store.counts().categories:
        for name in sorted(names):
            if not store.locate(wiki.titles.make(CATEGORY, name).full):
                log.warning("the run has no page for a category; check its spelling", category=name)
    return names


def _category(wiki: Wiki, name: str) -> str:
    title = wiki.titles.parse(name, CATEGORY)
    if title is None:
        raise UnusableInputError(f"{name!r} cannot be the name of a category; check the spelling")
    if title.ns != CATEGORY or title.interwiki:
        return _category(wiki, f"{wiki.titles.names[CATEGORY]}:{name}")
    return title.name
