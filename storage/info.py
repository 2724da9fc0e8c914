"""What a store was made from: the dump, the options and the parser build."""

import hashlib
from pathlib import Path

from msgspec import Struct, field

from wikiparsed.parser.wiki import Expand, Site
from wikiparsed.storage.formats import FORMAT_VERSION

_SAMPLES, _SAMPLE_BYTES = 256, 256 * 1024


class Options(Struct, frozen=True):
    """The options that decide a store's content."""

    expand: Expand = "reader"
    include_non_main: bool = False
    max_pages: int | None = None
    max_streams: int | None = None
    language: str | None = None  # in place of the dump's own word
    page_props: str | None = None  # this and the next are the identities of the files
    wikidata: str | None = None


class Partition(Struct, frozen=True):
    number: int = 1  # from 1 to `of`
    of: int = 1

    def __str__(self) -> str:
        return f"{self.number}/{self.of}"


class DumpFile(Struct, frozen=True):
    """A file is known by its content, so it may be renamed or moved."""

    name: str
    size: int
    fingerprint: str


class StoreInfo(Struct, frozen=True):
    dump: list[DumpFile]
    site: Site
    options: Options
    build: str
    streams: int  # in the whole job, whatever the partition; their ids count from 0
    partition: Partition = field(default_factory=Partition)
    format_version: int = FORMAT_VERSION
    not_whole: str = ""  # why the dump is not the whole wiki, or may not be; a sentence
    superseded: int = 0  # older copies of pages, which were left out

    @property
    def expected(self) -> range:
        """The ids of the streams that belong in this store."""
        return range(self.partition.number - 1, self.streams, self.partition.of)


def identify(path: Path) -> DumpFile:
    """Hash a file of up to 64 MiB whole, and a larger one at even intervals from its start to its end."""
    size = path.stat().st_size
    fingerprint = hashlib.sha256()
    with path.open("rb") as file:
        for sample in range(_SAMPLES):
            file.seek(max(sample * _SAMPLE_BYTES, sample * (size - _SAMPLE_BYTES) // (_SAMPLES - 1)))
            fingerprint.update(file.read(_SAMPLE_BYTES))
    return DumpFile(path.name.encode(errors="replace").decode(), size, fingerprint.hexdigest())


def dump_difference(had: list[DumpFile], given: list[DumpFile]) -> str | None:
    if {(file.size, file.fingerprint) for file in had} == {(file.size, file.fingerprint) for file in given}:
        return None
    before, now = (
        ", ".join(f"{file.name} ({file.size:,} bytes, hash {file.fingerprint[:8]})" for file in files)
        for files in (had, given)
    )
    return f"another dump: {before}, not {now}"


def setting_differences(had: StoreInfo, options: Options, build: str) -> list[str]:
    """Phrases that complete "it was made with ..."."""
    found = []
    for name in Options.__struct_fields__:
        before, now = getattr(had.options, name), getattr(options, name)
        if before != now:
            found.append(f"--{name.replace('_', '-')} {_shown(before)}, not {_shown(now)}")
    if had.build != build:
        found.append(f"parser build {had.build}, not {build}")
    return found


def _shown(value: object) -> str:
    return "on" if value is True else "off" if value is None or value is False else str(value)
