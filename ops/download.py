"""Bring a wiki's dump into a folder, verified and ready for `run`."""

import hashlib
import re
import shutil
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from multiprocessing.pool import ThreadPool
from pathlib import Path

from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.logs import log
from wikiparsed.ops.mirror import Mirror
from wikiparsed.ops.published import Catalogue, Found, Published, Source
from wikiparsed.parser import sites
from wikiparsed.storage.dump.parts import SHA256SUMS, UNFINISHED, as_part, read_checksums
from wikiparsed.storage.output import claim, claim_folder

_STALE_DAYS = 62  # dumps are monthly, and take days to make

Progress = Callable[[int, int], None]  # told the bytes that are there, and their total


def download(
    wiki: str,
    day: str | None,
    mirror: Mirror,
    folder: Path,
    progress: Progress,
    *,
    source: Source | None = None,
    page_props: bool = False,
    connections: int = 3,
) -> list[Path]:
    """Returns the dump, or its parts in order."""
    database = _database_name(wiki)
    catalogue = Catalogue(mirror, database)
    found = catalogue.complete_dump(source, asked := _day(day))
    tables = catalogue.page_props(found.day) if page_props else []
    files = found.files + tables
    size = sum(file.size for file in files)
    log.info("found", wiki=database, date=str(found.day), source=found.source, files=len(files), bytes=size)
    if not asked and (age := (date.today() - found.day).days) > _STALE_DAYS:
        log.warning(f"the newest complete dump here is of {found.day}, {age} days ago", mirror=mirror.url)
    with claim_folder(folder, folder):
        _check_space(files, folder)
        _list_parts(found, database, folder)
    _fetch_all(mirror, files, folder, progress, connections)
    for table in tables:
        log.info("give this to `run` as --page-props", file=str(folder / table.name))
    dumps = [file.name for file in found.files if "-index" not in file.name]
    return [folder / name for name in sorted(dumps, key=lambda n: [*map(int, re.findall(r"\d+", n))])]


def _list_parts(found: Found, database: str, folder: Path) -> None:
    """Before any part is there, so that `run` can tell what is missing. Other dumps' lines stay."""
    parts = [file for file in found.files if as_part(file.name)]
    if not parts:
        return
    older = f"{database}-{found.day:%Y%m%d}-{parts[0].algorithm}sums.txt"
    with (folder / (SHA256SUMS if found.source == "export" else older)).open("a+b") as listing:
        listing.seek(0)
        content = listing.read()
        listed = read_checksums(content)
        lines = [
            f"{file.checksum}  {file.name}\n" for file in parts if listed.get(file.name) != file.checksum
        ]
        listing.write("".join(lines if content[-1:] in b"\n" else ["\n", *lines]).encode())


def _fetch_all(
    mirror: Mirror, files: list[Published], folder: Path, progress: Progress, connections: int
) -> None:
    """After a failure the files under way are finished, and no other is begun."""
    done, failed = dict.fromkeys(files, 0), threading.Event()

    def fetch(file: Published) -> None:
        try:
            if not failed.is_set():
                _fetch_verified(mirror, file, folder / file.name, lambda size: done.update({file: size}))
        except BaseException:
            failed.set()
            raise

    # Unlike an executor's, these threads do not hold up Ctrl-C while they wait for the server.
    with ThreadPool(connections) as pool:
        fetching = pool.map_async(fetch, sorted(files, key=lambda file: -file.size), chunksize=1)
        while not fetching.ready():
            fetching.wait(0.25)
            progress(sum(done.values()), sum(max(file.size, done[file]) for file in files))
        fetching.get()


def _fetch_verified(mirror: Mirror, listed: Published, path: Path, progress: Callable[[int], None]) -> None:
    if path.exists():
        if not _matches(path, listed):
            raise UnusableInputError(f"{path} is not the published file; move it away and repeat")
        log.info("already downloaded and verified", file=path.name)
        progress(path.stat().st_size)
        return
    partial = _partial(path)
    with partial.open("ab") as part:
        claim(part.fileno(), path)
        # What an earlier attempt left may itself be the fault, so that case gets one fresh start.
        for _ in range(2 if part.tell() else 1):
            log.info("downloading", file=path.name, bytes=listed.size, resumed_at=part.tell())
            mirror.fetch(listed.path, listed.size, part, progress)
            if _matches(partial, listed):
                partial.rename(path)
                return
            part.seek(part.truncate(0))
        partial.unlink()
    raise WikiparsedError(
        f"{path.name} does not match its published checksum and was deleted; repeat, or use another --mirror"
    )


def _matches(path: Path, listed: Published) -> bool:
    if listed.size not in (0, path.stat().st_size):
        return False
    with path.open("rb") as file:
        return hashlib.file_digest(file, listed.algorithm).hexdigest() == listed.checksum


def _check_space(files: list[Published], folder: Path) -> None:
    needed = 0
    for listed in files:
        paths = (folder / listed.name, _partial(folder / listed.name))
        present = [path.stat().st_size for path in paths if path.exists()]
        needed += max(0, listed.size - max(present, default=0))
    free = shutil.disk_usage(folder).free
    if needed > free:
        raise WikiparsedError(
            f"the dump needs {needed / 1e6:,.0f} MB and {folder} has {free / 1e6:,.0f} MB free; "
            "make room, or choose another folder with -o"
        )


def _partial(path: Path) -> Path:
    return path.with_name(path.name + UNFINISHED)


def _database_name(wiki: str) -> str:
    name = wiki.strip().lower()
    if not re.fullmatch(r"[a-z][a-z0-9_-]*", name):
        raise UnusableInputError(f"{wiki!r} is no wiki's name; use one such as ptwiki or enwiktionary")
    if known := sites.by_code(name.replace("_", "-")):
        return known.dbname
    # The code of a Wikipedia that is newer than our list.
    return name.replace("-", "_") + ("" if "wik" in name else "wiki")


def _day(written: str | None) -> date | None:
    if written is None or written == "latest":
        return None
    with suppress(ValueError):
        return date.fromisoformat(written)
    raise UnusableInputError(f"--date is {written!r}; write it as 20260601 or 2026-06-01")
