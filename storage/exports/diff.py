"""The pages that differ between two runs, by what they hold and not by their revisions."""

from collections import Counter
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wikiparsed.errors import UnusableInputError
from wikiparsed.parser.article import Article
from wikiparsed.parser.record.citations import RefCensus
from wikiparsed.storage.exports.changes import CHANGES, differing_pages, earlier_runs
from wikiparsed.storage.exports.destination import named_format
from wikiparsed.storage.exports.page_rows import PageRows
from wikiparsed.storage.exports.records import json_writer
from wikiparsed.storage.exports.selection import Source
from wikiparsed.storage.output import new_file, scratch_folder
from wikiparsed.storage.store import Store


class _Content(Struct):
    id: str
    content: object


class _Everything(PageRows):
    """The record, without what tells only how its wikitext was written."""

    def rows(self, store: Store, article: Article) -> list[_Content]:
        citations = [replace(one, raw="", template="") if one.template else one for one in article.citations]
        shown = replace(
            article,
            revision=0,
            timestamp="",
            wikitext_bytes=0,
            templates=[],
            template_percent=0,
            ref_census=RefCensus(),
            citations=citations,
        )
        return [_Content("", shown)]


class _InEveryFormat(PageRows):
    """What an older store lacks is no change to the wiki."""

    def rows(self, store: Store, article: Article) -> list[_Content]:
        return [
            _Content(
                "",
                [
                    article.title,
                    article.description,
                    article.markdown,
                    sorted(article.categories + article.hidden_categories),
                    [box.fields for box in article.infoboxes],
                    sorted(citation.uid for citation in article.citations),
                ],
            )
        ]


def write_diff(old: Source, new: Source, output: Path, *, overwrite: bool = False) -> Counter[str]:
    """Returns the number of pages for each kind of change."""
    if named_format(output) not in (None, "jsonl"):
        raise UnusableInputError(
            f"a diff is plain JSON lines, which {output} would not be; end its name with .jsonl"
        )
    earlier_runs([old], [new])  # refuses two wikis
    with Store(old.run) as before, Store(new.run) as after:
        same_format = before.info.format_version == after.info.format_version
    maker = _Everything() if same_format else _InEveryFormat()
    counts = Counter(dict.fromkeys(CHANGES, 0))
    with new_file(output, overwrite=overwrite) as file:
        write = json_writer(file)
        for pair in differing_pages(maker, old, new, scratch_folder(output)):
            line = {"page_id": pair.new.page_id, "title": pair.new.title, "change": pair.change}
            if pair.change == "moved":
                line["old_title"] = pair.old.title
            write(msgspec.json.encode(line) + b"\n")
            counts[pair.change] += 1
    return counts
