"""What a mirror has of a wiki: Content File Exports, the older dumps, and which of them are complete."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Literal, NamedTuple

import msgspec

from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.ops.mirror import Mirror
from wikiparsed.storage.dump.parts import SHA256SUMS, read_checksums

Source = Literal["export", "multistream"]

# Large wikis are dumped in parts by the second job, and the first then joins them into one file.
_MULTISTREAM_JOBS = ("articlesmultistreamdumprecombine", "articlesmultistreamdump")
_DATED_FOLDER = re.compile(rb"""href=["']?(?:[^"'\s>]*/)?(\d{8}|\d{4}-\d\d-\d\d)/?["'\s>]""", re.IGNORECASE)


class Published(NamedTuple):
    name: str
    path: str  # on the mirror
    size: int  # 0 where the mirror does not say
    algorithm: str
    checksum: str


class Found(NamedTuple):
    source: Source
    day: date
    files: list[Published]


class _File(msgspec.Struct):
    """As `dumpstatus.json` lists it. The fields fill in as the dump proceeds."""

    size: int = 0
    url: str = ""
    sha1: str = ""
    md5: str = ""

    @property
    def is_ready(self) -> bool:
        return bool(self.size and self.url.startswith("/") and (self.sha1 or self.md5))


class _Job(msgspec.Struct):
    status: str = ""
    files: dict[str, _File] = {}


class _Status(msgspec.Struct):
    jobs: dict[str, msgspec.Raw]


class Catalogue:
    def __init__(self, mirror: Mirror, wiki: str) -> None:
        self._mirror, self._wiki = mirror, wiki
        self._folders: dict[Source, str] = {
            # Of two dumps of one day this is taken: it is half the size, and needs no repack.
            "multistream": f"/{wiki}/",
            "export": f"/other/mediawiki_content_current/{wiki}/",
        }

    def complete_dump(self, source: Source | None, day: date | None) -> Found:
        """That day's, or the newest that is complete."""
        sources = [source] if source else list(self._folders)
        listers: dict[Source, Callable[[date], list[Published]]] = {
            "export": self._export,
            "multistream": lambda day: self._finished(day, _MULTISTREAM_JOBS),
        }
        for dated, kind in [(day, kind) for kind in sources] if day else self._listed(sources):
            if files := listers[kind](dated):
                return Found(kind, dated, files)
        lacking = f"{self._mirror.url} has no finished {source or 'dump'} of {self._wiki}"
        if day:
            known = ", ".join(dict.fromkeys(f"{dated:%Y%m%d}" for dated, _ in self._listed(sources)))
            raise WikiparsedError(
                f"{lacking} for {day:%Y%m%d}; it lists {known}; leave out --date for the newest finished one"
            )
        raise WikiparsedError(f"{lacking}; try another {'--source or ' if source else ''}--mirror")

    def page_props(self, day: date) -> list[Published]:
        """The finished table whose date is nearest. It is published with the older dumps alone."""
        for dated in sorted(self._days("multistream") or [day], key=lambda dated: abs(dated - day)):
            if files := self._finished(dated, ("pagepropstable",)):
                return files
        raise WikiparsedError(
            f"{self._mirror.url} has no finished page_props of {self._wiki}; leave out --page-props, "
            "or try another --mirror"
        )

    def _listed(self, sources: list[Source]) -> list[tuple[date, Source]]:
        """The newest first."""
        days = {source: self._days(source) for source in sources}
        if all(found is None for found in days.values()):
            kind = f" among its {sources[0]} dumps" if len(sources) == 1 else ""
            raise UnusableInputError(
                f"{self._mirror.url} has no wiki named {self._wiki}{kind}; "
                "use a database name such as ptwiki or enwiktionary"
            )
        listed = [(day, source) for source in sources for day in days[source] or []]
        return sorted(listed, key=lambda entry: entry[0], reverse=True)

    def _days(self, source: Source) -> list[date] | None:
        listing = self._mirror.read(self._folders[source])
        if listing is None:
            return None
        days = set()
        for name in _DATED_FOLDER.findall(listing):
            with suppress(ValueError):
                days.add(date.fromisoformat(name.decode()))
        return sorted(days)

    def _export(self, day: date) -> list[Published]:
        """It is complete once its checksums are there."""
        folder = f"{self._folders['export']}{day}/xml/bzip2/"
        listing = self._mirror.read(folder + SHA256SUMS) or b""
        checksums = {name: checksum for name, checksum in read_checksums(listing).items() if ".xml" in name}
        if listing and not checksums:
            raise self._unreadable(folder + SHA256SUMS, "list of checksums")
        return [
            Published(self._safe(name), folder + name, self._mirror.size(folder + name), "sha256", checksum)
            for name, checksum in checksums.items()
        ]

    def _finished(self, day: date, job_names: tuple[str, ...]) -> list[Published]:
        """The files of the first of these jobs that is done."""
        path = f"{self._folders['multistream']}{day:%Y%m%d}/dumpstatus.json"
        if (content := self._mirror.read(path)) is None:
            return []
        try:
            listed = msgspec.json.decode(content, type=_Status).jobs
            jobs = [msgspec.json.decode(listed[name], type=_Job) for name in job_names if name in listed]
        except msgspec.DecodeError as error:
            raise self._unreadable(path, f"dump status ({error})") from None
        for job in jobs:
            if job.status == "done" and job.files and all(file.is_ready for file in job.files.values()):
                return [self._published(name, file) for name, file in job.files.items()]
        return []

    def _published(self, name: str, file: _File) -> Published:
        algorithm, checksum = ("sha1", file.sha1) if file.sha1 else ("md5", file.md5)
        return Published(self._safe(name), file.url, file.size, algorithm, checksum.lower())

    def _safe(self, name: str) -> str:
        if not re.fullmatch(r"\w[\w.-]{0,200}", name):
            raise WikiparsedError(f"{self._mirror.url} lists a file named {name!r}; use another --mirror")
        return name

    def _unreadable(self, path: str, kind: str) -> WikiparsedError:
        return WikiparsedError(f"{self._mirror.url}{path} is no {kind}; try another --date or --mirror")
