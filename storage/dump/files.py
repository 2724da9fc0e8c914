"""The quick look at a job's files: that they are one wiki's, whole, and in which order to read them."""

from contextlib import closing
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from msgspec.structs import replace

from wikiparsed.errors import UnusableInputError
from wikiparsed.parser.page import Page
from wikiparsed.parser.wiki import Site, Wiki
from wikiparsed.storage.dump.containers import blaming, read_chunks
from wikiparsed.storage.dump.multistream import opening
from wikiparsed.storage.dump.parts import check_parts
from wikiparsed.storage.dump.xml import PageReader
from wikiparsed.storage.info import DumpFile, identify


class Dump(NamedTuple):
    site: Site
    files: dict[Path, DumpFile]  # in page order, whatever their names and their order on the command line
    not_whole: str


def _read_opening(path: Path, language: str | None) -> tuple[Site, Page | None]:
    with blaming(path), path.open("rb") as file, closing(read_chunks(opening(file))) as chunks:
        reader = PageReader(chunks, language=language)
        page = next(iter(reader), None)
    # English is what a tool writes that does not know better. Of Wikimedia's wikis, we do.
    if language is None and reader.site.language == "en":
        return replace(reader.site, language=Wiki(site=reader.site).settings.language or "en"), page
    return reader.site, page


def open_dump(paths: list[Path], language: str | None = None) -> Dump:
    sites, pages, files = {}, {}, {}
    for path in paths:
        sites[path], pages[path] = _read_opening(path, language)
        files[path] = identify(path)
    # A day's changes to a small wiki may be none.
    if not any(pages.values()):
        raise UnusableInputError(f"{paths[0]} holds no pages; give a pages-articles or Special:Export file")

    def place(path: Path) -> tuple[int, str, str, str]:
        page = pages[path] or Page("", "")
        return page.page_id, page.title, page.timestamp, files[path].fingerprint

    ordered = sorted(paths, key=place)
    for before, path in pairwise(ordered):
        if files[before].fingerprint == files[path].fingerprint and (pages[path] or before == path):
            raise UnusableInputError(f"{before} and {path} are the same; give each part once")
    largest = max(ordered, key=lambda path: files[path].size)
    for path in ordered:
        _check_same_wiki(largest, path, sites)
    return Dump(sites[largest], {path: files[path] for path in ordered}, check_parts(paths))


def _check_same_wiki(first: Path, second: Path, sites: dict[Path, Site]) -> None:
    """The main page, which `base` names, may have been renamed between two dumps."""
    one, other = sites[first], sites[second]
    if (one.dbname, urlsplit(one.base).netloc) != (other.dbname, urlsplit(other.base).netloc):
        raise UnusableInputError(f"{first} and {second} are dumps of different wikis; run each on its own")
    if one.language != other.language:
        raise UnusableInputError(
            f"{first} is in the language {one.language!r} and {second} in {other.language!r}; "
            "if they are of one wiki, give its --language"
        )
