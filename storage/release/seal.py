"""What a release says of itself, and its checksums. A folder without them is unfinished."""

import hashlib
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import msgspec

from wikiparsed.errors import UnusableInputError
from wikiparsed.parser.wiki import Site
from wikiparsed.storage.info import DumpFile, Options
from wikiparsed.storage.output import check_folder, new_file, new_folder
from wikiparsed.storage.release.tables import TABLES

CHECKSUMS, FACTS = "checksums.sha256", "release.json"

_LINE = re.compile(r"([0-9a-f]{64}) [ *]((?:\w+/){0,2}\w[\w.-]*)")
_HASHING_THREADS = 4


class ReleaseFacts(msgspec.Struct, frozen=True, tag="wikiparsed release", tag_field="format"):
    version: str  # of wikiparsed
    build: str  # of the parser
    digest: str  # of the store
    dump: list[DumpFile]
    site: Site
    options: Options
    partial: bool
    streams: int
    planned_streams: int
    tables: dict[str, int]  # rows by name
    not_whole: str = ""  # why the dump is not the whole wiki
    store_format: int = 1


def read_facts(folder: Path) -> ReleaseFacts | None:
    """None where the folder is no release."""
    try:
        return msgspec.json.decode((folder / FACTS).read_bytes(), type=ReleaseFacts)
    except (OSError, msgspec.DecodeError):
        return None


def write_json(path: Path, value: msgspec.Struct) -> None:
    path.write_bytes(msgspec.json.format(msgspec.json.encode(value)) + b"\n")


def is_finished(folder: Path) -> bool:
    return (folder / CHECKSUMS).is_file()


def is_release_of(folder: Path, digest: str) -> bool:
    """Whether the folder holds a finished release of the store with this digest."""
    facts = read_facts(folder)
    return facts is not None and facts.digest == digest and is_finished(folder)


def is_outdated(folder: Path) -> bool:
    """Whether an older version made the release, which then lacks tables and columns."""
    facts = read_facts(folder)
    return facts is not None and not facts.tables.keys() >= TABLES.keys()


@contextmanager
def sealed_folder(out: Path, *, overwrite: bool) -> Iterator[Path]:
    """As `new_folder`. Old checksums go before any file is replaced, and new ones come last."""
    with new_folder(out, overwrite=overwrite) as folder:
        yield folder
        names = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
        lines = [f"{found}  {name}\n" for name, found in zip(names, _hashes(folder, names), strict=True)]
        (out / CHECKSUMS).unlink(missing_ok=True)
    with new_file(out / CHECKSUMS) as file:
        file.write("".join(lines).encode())


def _hash(path: Path) -> str | None:
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _hashes(folder: Path, names: list[str]) -> list[str | None]:
    with ThreadPoolExecutor(_HASHING_THREADS) as pool:
        return list(pool.map(_hash, [folder / name for name in names]))


def _recorded(folder: Path) -> dict[str, str] | None:
    """Checksums by file name, or None where a line is none of ours."""
    lines = [
        _LINE.fullmatch(line) for line in (folder / CHECKSUMS).read_text("utf-8", "replace").splitlines()
    ]
    return {line[2]: line[1] for line in lines if line} if lines and all(lines) else None


def release_files(folder: Path) -> list[str]:
    """The files that the checksums name."""
    return list(_recorded(folder) or ())


def _unlisted(folder: Path, recorded: dict[str, str]) -> list[str]:
    """Files in the tables' folders that the checksums do not name."""
    tables = {name.rpartition("/")[0] for name in recorded if "/" in name}
    found = (path.relative_to(folder).as_posix() for table in tables for path in (folder / table).glob("*"))
    return sorted(name for name in found if name not in recorded)


def check_release(folder: Path, digest: str | None = None) -> list[str]:
    """What is wrong with a release, a line each. With `digest`, it must also be of that store."""
    if not is_finished(folder):
        return [f"{folder} has no {CHECKSUMS}: it is no release, or its export was interrupted"]
    recorded = _recorded(folder)
    if recorded is None:
        return [f"{folder / CHECKSUMS} is damaged"]
    problems = [
        f"{folder / name} {'does not match its checksum' if found else 'is missing'}"
        for name, found in zip(recorded, _hashes(folder, list(recorded)), strict=True)
        if found != recorded[name]
    ]
    facts = read_facts(folder)
    strays = [name for name in _unlisted(folder, recorded) if name.endswith(".parquet")]
    strays += [
        name for name in (facts.tables if facts else ()) if f"{name}/part-00000.parquet" not in recorded
    ]
    problems += [f"{folder / name} is not in {CHECKSUMS}" for name in strays]
    if digest and not problems and not is_release_of(folder, digest):
        problems.append(f"{folder} was made from another store, or before this one was complete")
    return problems


def check_release_place(run: Path) -> None:
    """Before the parse, since the release is refused only after it."""
    place = run / "release"
    try:
        check_folder(place, overwrite=read_facts(place) is not None)
    except UnusableInputError:
        raise UnusableInputError(
            f"{place} is in the way of the release; move it, choose another folder, or add --no-release"
        ) from None


def may_replace(folder: Path) -> bool:
    """Whether the folder is a release of ours. One that holds a user's work is refused."""
    if read_facts(folder) is None:
        return False
    recorded = _recorded(folder) if is_finished(folder) else None
    if recorded:
        edited = [
            name
            for name in recorded
            if name.endswith(".md") and _hash(folder / name) not in (None, recorded[name])
        ]
        added = [name for name in _unlisted(folder, recorded) if not Path(name).name.startswith(".")]
        if own := edited + added:
            raise UnusableInputError(
                f"{folder / own[0]} was changed or added since the release was made; move it away, "
                "or use `export release --overwrite`"
            )
    return True
