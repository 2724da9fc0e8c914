"""Which files a dump consists of, and what their names show to be missing."""

import re
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from wikiparsed.errors import UnusableInputError

SHA256SUMS = "SHA256SUMS"
UNFINISHED = ".part"

_CHECKSUM_FILES = (f"{SHA256SUMS}*", "*sha1sums.txt", "*md5sums.txt")
_CHECKSUM_LINE = re.compile(r"^[ \t]*([0-9a-fA-F]{32,64})[ \t]+\*?(?:\./)?(\S+)", re.MULTILINE)
_PACKED = r"(?:\.(?:bz2|gz|zst|7z))?"
_DUMP = re.compile(rf"[^.].*\.xml(?:-p\d+p\d+)?{_PACKED}", re.IGNORECASE)
_WHOLE = re.compile(rf".*-pages-(?:articles|articles-multistream|meta-current|meta-history)\.xml{_PACKED}")
_CHANGES = re.compile(rf".*-pages-meta-hist-incr\.xml{_PACKED}")
_EXPORT_PART = re.compile(
    rf"(?P<dump>.+)-p(?P<first>\d+)(?:p(?P<last>\d+)|r(?P<revision>\d+)r\d+)\.xml{_PACKED}"
)
_OLDER_PART = re.compile(rf"(?P<dump>.+?)\d*\.xml-p(?P<first>\d+)p(?P<last>\d+){_PACKED}")
# A name may give the first and last page that exist, so a few ids between two parts are deleted pages.
_IDS_FOR_EACH_DELETED = {_EXPORT_PART: 10, _OLDER_PART: 1000}
_FIRST_IDS = 100


class Part(NamedTuple):
    """Parts sort in page order. A file that has been unpacked is still the same part."""

    dump: str  # what the names of one dump's parts have in common
    first: int
    last: int
    revision: int  # where one page's history takes several files
    leeway: int  # ids next to it that may be in no part


def as_part(name: str) -> Part | None:
    for pattern, share in _IDS_FOR_EACH_DELETED.items():
        if named := pattern.fullmatch(name):
            first, last = int(named["first"]), int(named["last"] or named["first"])
            revision = int(named.groupdict().get("revision") or 0)
            return Part(named["dump"], first, last, revision, (last - first) // share)
    return None


def read_checksums(content: bytes) -> dict[str, str]:
    """By file name, from lines as `sha256sum` writes them."""
    lines = content.decode("utf-8-sig", errors="replace").replace("\r", "\n")
    return {name: checksum.lower() for checksum, name in _CHECKSUM_LINE.findall(lines)}


def dump_files(names: list[str]) -> list[Path]:
    """The files that these name. A folder stands for all the dump files in it."""
    return [file for path in map(Path, names) for file in (_files_in(path) if path.is_dir() else [path])]


def _files_in(folder: Path) -> list[Path]:
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        raise UnusableInputError(f"cannot read {folder}: {error.strerror}") from error
    for entry in entries:
        if entry.suffix == UNFINISHED and _DUMP.fullmatch(entry.stem):
            raise UnusableInputError(f"{entry} is an unfinished download; repeat the download, or delete it")
    files = [entry for entry in entries if _DUMP.fullmatch(entry.name) and not entry.is_dir()]
    if not files:
        # A mirroring tool keeps the server's folders.
        below = [sums.parent for sums in folder.glob(f"*/**/{SHA256SUMS}")]
        if len(below) == 1:
            return _files_in(below[0])
        raise UnusableInputError(f"{folder} holds no file named as a dump is (*.xml*); name the dump's files")
    given = {as_part(file.name) for file in files}
    dumps = {part.dump for part in given if part}
    for part, (name, listing) in _listed(files).items():
        if part.dump in dumps and part not in given and not _has_whole(files):
            raise UnusableInputError(
                f"{folder} lacks {name}, which {listing.name} lists; download it or, for a trial with "
                "some parts, name their files"
            )
    return files


def _listed(files: list[Path]) -> dict[Part, tuple[str, Path]]:
    """Each part that a file of checksums beside these lists, in order, with its name and that file."""
    folders = sorted({file.parent for file in files if as_part(file.name)})
    listings = [path for folder in folders for name in _CHECKSUM_FILES for path in sorted(folder.glob(name))]
    listed: dict[Part, tuple[str, Path]] = {}
    for listing in listings:
        try:
            names = [Path(name).name for name in read_checksums(listing.read_bytes())]
        except OSError as error:
            raise UnusableInputError(f"cannot read {listing}: {error.strerror}") from error
        if not names:
            raise UnusableInputError(f"{listing} has no lines of the form HEX  NAME; download it again")
        listed |= {part: (name, listing) for name in names if (part := as_part(name))}
    return dict(sorted(listed.items()))


def _has_whole(files: list[Path]) -> bool:
    return any(_WHOLE.fullmatch(file.name) for file in files)


def check_parts(files: list[Path]) -> str:
    """Refuse a gap. Returns why these files are not the whole wiki, or may not be; else an empty string."""
    if _has_whole(files):
        return ""
    dumps: dict[str, dict[Part, str]] = defaultdict(dict)
    for part, name in sorted((part, file.name) for file in files if (part := as_part(file.name))):
        dumps[part.dump][part] = name
    if not dumps:
        only_changes = all(_CHANGES.fullmatch(file.name) for file in files)
        return "Not the whole wiki: only pages that changed on some days." if only_changes else ""
    listed, doubts = _listed(files), []
    for dump, given in sorted(dumps.items(), key=lambda entry: -len(entry[1])):
        published = {part: entry for part, entry in listed.items() if part.dump == dump}
        # A list that lacks one of these parts is not the list of their dump.
        doubts.append(_check_listed(given, published) if given.keys() <= published.keys() else _check(given))
    return doubts[0] if all(doubts) else ""


def _check_listed(given: dict[Part, str], published: dict[Part, tuple[str, Path]]) -> str:
    first, last = min(given), max(given)
    for part, (name, listing) in published.items():
        if first < part < last and part not in given:
            raise UnusableInputError(
                f"{name} is missing, which {listing.name} lists between the parts given; give it too"
            )
    if len(given) == len(published):
        return ""
    return f"Not the whole wiki: only {len(given)} of its dump's {len(published)} parts."


def _check(given: dict[Part, str]) -> str:
    for before, after in pairwise(given):
        if after.first - before.last - 1 > max(before.leeway, after.leeway):
            raise UnusableInputError(
                f"a part is missing between {given[before]} and {given[after]}, with the pages "
                f"{before.last + 1} to {after.first - 1}; give it too or, if there is none, put the "
                "dump's file of checksums beside its parts"
            )
    first, last = min(given), max(given)
    pages = f"only pages {first.first} to {last.last}"
    # The older dumps have parts only where there are several, and count from the wiki's first ids.
    if _OLDER_PART.fullmatch(given[first]) and (first == last or first.first > _FIRST_IDS):
        return f"Not the whole wiki: {pages}."
    return f"Perhaps not the whole wiki: {pages}, and no file of checksums lists the dump's parts."
