"""Make the index in one pass over the dump.

Which items the kept statements name is known only at the end, so every other item's labels wait in a
second database. Both are committed together with the place reached, from which a later attempt goes on.
"""

import hashlib
import os
import shutil
import sqlite3
import time
from array import array
from codecs import BOM_UTF8
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from itertools import chain, count
from pathlib import Path

from msgspec import Struct, json

from wikiparsed.errors import UnusableInputError
from wikiparsed.logs import log
from wikiparsed.parser.language import load_language
from wikiparsed.parser.sites import by_database
from wikiparsed.parser.wikidata.entities import term_languages
from wikiparsed.storage.database import create_indexes, explained, sync
from wikiparsed.storage.dump.containers import DamagedError, blaming, check_readable, read_chunks
from wikiparsed.storage.info import identify
from wikiparsed.storage.output import beside, claim_folder, refuse_existing
from wikiparsed.storage.parallel import streamed_map, usable_cores
from wikiparsed.storage.plan import Report
from wikiparsed.storage.wikidata.index import FORMAT, INDEXES, SCHEMA, About, open_frozen, read_about
from wikiparsed.storage.wikidata.sifting import Sieve, Sifted

BATCH_BYTES = 2 << 20
COMMIT_SECONDS = 5.0
MAX_LINE_BYTES = 64 << 20  # the largest entities have about 5 MB
_WAITING_SCHEMA = """
CREATE TABLE IF NOT EXISTS waiting.places (input INTEGER PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS waiting.batches (mentioned BLOB NOT NULL, briefs BLOB NOT NULL);
"""
_ONE_A_LINE = "give Wikidata's JSON dump, or any file with one entity on each line"


class Summary(Struct):
    whole: int  # entities kept with their statements
    brief: int  # those kept only to be named
    pages: dict[str, int]  # for each wiki that was asked for


class _Place(Struct):
    """How far one input has been indexed."""

    offset: int = 0  # in its decompressed content
    lines: int = 0
    entities: int = 0
    is_closed: bool = False
    is_done: bool = False


def label_languages(wiki: str) -> list[str]:
    settings = by_database(wiki)
    if settings is None:
        raise UnusableInputError(f"--wiki is {wiki!r}; give a wiki's database name, such as ptwiki")
    return term_languages(load_language(settings.language))


def build_index(
    dumps: list[Path],
    output: Path,
    wikis: dict[str, list[str]],
    *,
    overwrite: bool = False,
    workers: int | None = None,
    report: Report = lambda *_: None,
) -> Summary:
    """`wikis` holds the languages of each wiki's labels. With none, everything is kept."""
    for path in dumps:
        check_readable(path)
    if output.is_dir() or output.resolve() in map(Path.resolve, dumps):
        raise UnusableInputError(f"{output} cannot be the output here; name a new file")
    inputs = json.encode([FORMAT, sorted(wikis.items()), [identify(path).fingerprint for path in dumps]])
    about = About(FORMAT, hashlib.sha256(inputs).hexdigest()[:16], sorted(wikis))
    if overwrite or not _is_built(output, about):
        refuse_existing(output, output.exists(), overwrite)
        sieve = Sieve(about.wikis, sorted({code for codes in wikis.values() for code in codes}))
        folder = beside(output.resolve())
        with claim_folder(folder, output):
            try:
                draft = _fill(folder, dumps, about, sieve, workers or usable_cores(), report)
            except UnusableInputError:  # a mended input is another input, so there is nothing to resume
                shutil.rmtree(folder)
                raise
            sync(draft)
            draft.replace(output.resolve())
            shutil.rmtree(folder)
    return _summary(output, about)


def _is_built(output: Path, about: About) -> bool:
    try:
        return read_about(output) == about
    except UnusableInputError:
        return False


def _fill(folder: Path, dumps: list[Path], about: About, sieve: Sieve, workers: int, report: Report) -> Path:
    draft = folder / f"{about.identity}.index"
    for stale in folder.iterdir():
        if not stale.name.startswith(about.identity):
            stale.unlink()
    with explained(draft), closing(sqlite3.connect(draft)) as database:
        database.execute("ATTACH ? AS waiting", [os.fsencode(draft.with_suffix(".waiting"))])
        database.executescript(SCHEMA + _WAITING_SCHEMA)
        for number, path in enumerate(dumps):
            with blaming(path):
                _index_input(database, number, path, sieve, workers, report)
        if not database.execute("SELECT 1 FROM about").fetchall():
            report("finish", 0, 2, "steps")
            _add_briefs(database, sieve)
            database.execute("INSERT INTO about VALUES (?)", [json.encode(about).decode()])
            database.commit()
        report("finish", 1, 2, "steps")
        create_indexes(database, INDEXES)
        report("finish", 2, 2, "steps")
    return draft


def _index_input(
    database: sqlite3.Connection, number: int, path: Path, sieve: Sieve, workers: int, report: Report
) -> None:
    noted = database.execute("SELECT json FROM places WHERE input = ?", [number]).fetchone()
    place = json.decode(noted[0], type=_Place) if noted else _Place()
    if place.is_done:
        return
    if place.offset:
        log.info("resuming", file=str(path), after_entities=place.entities)

    def commit() -> float:
        database.execute("REPLACE INTO places VALUES (?, ?)", [number, json.encode(place).decode()])
        database.commit()
        return time.monotonic()

    sizes: deque[int] = deque()
    batches = _batches(path, _content(path, place.offset, workers, report), sizes)
    committed = time.monotonic()
    with streamed_map(sieve, batches, workers) as results:
        for sifted in results:
            place.offset += sizes.popleft()
            _add(database, path, place, sifted)
            if time.monotonic() - committed >= COMMIT_SECONDS:
                committed = commit()
    if not place.entities:
        raise UnusableInputError(f"{path} holds no items or properties; {_ONE_A_LINE}")
    if not place.is_closed and _opens_a_list(path):
        log.warning("the closing ] is missing: this is only a part of a dump", file=str(path))
    place.is_done = True
    commit()


def _add(database: sqlite3.Connection, path: Path, place: _Place, sifted: Sifted) -> None:
    place.lines += sifted.lines
    place.entities += sifted.entities
    if sifted.problem and not place.entities:
        raise UnusableInputError(
            f"line {place.lines:,} of {path} is no entity ({sifted.problem}); {_ONE_A_LINE}"
        )
    if sifted.problem:
        raise DamagedError(f"line {place.lines:,}: {sifted.problem}")
    place.is_closed = sifted.is_closed or (place.is_closed and not sifted.entities)
    database.executemany("INSERT INTO entities VALUES (?, ?, ?)", sifted.rows)
    database.executemany("INSERT INTO names VALUES (?, ?, ?)", sifted.names)
    database.execute("INSERT INTO batches VALUES (?, ?)", [sifted.mentioned, sifted.briefs])


def _opens_a_list(path: Path) -> bool:
    with path.open("rb") as file:
        return next(read_chunks(file)).startswith(b"[")


def _content(path: Path, start: int, cores: int, report: Report) -> Iterator[bytes]:
    """What follows the first `start` bytes. A byte-order mark is not counted."""
    size = path.stat().st_size

    def progress(done: int) -> None:
        report(f"read {path.name}", done >> 10, size >> 10, "KiB")

    with path.open("rb") as file:
        chunks = read_chunks(file, cores, progress)
        for chunk in chain([next(chunks, b"").removeprefix(BOM_UTF8)], chunks):
            if start < len(chunk):
                yield chunk[start:]
            start = max(start - len(chunk), 0)


def _batches(path: Path, chunks: Iterator[bytes], sizes: deque[int]) -> Iterator[bytes]:
    """Whole lines. Notes each batch's size."""
    pieces: list[bytes] = []
    held = 0
    for chunk in chunks:
        held += len(chunk)
        lines, newline, rest = chunk.rpartition(b"\n") if held >= BATCH_BYTES else (b"", b"", chunk)
        if newline:
            sizes.append(held - len(rest))
            yield b"".join([*pieces, lines, newline])
            pieces, held = [], len(rest)
        elif held > MAX_LINE_BYTES:
            raise UnusableInputError(f"{path} has a line of over {MAX_LINE_BYTES >> 20} MiB; {_ONE_A_LINE}")
        pieces.append(rest)
    if held:
        sizes.append(held)
        yield b"".join(pieces)


def _add_briefs(database: sqlite3.Connection, sieve: Sieve) -> None:
    wanted = bytearray()  # a bit for each item: 20 MB for all of Wikidata
    for (mentioned,) in database.execute("SELECT mentioned FROM batches"):
        keys = array("I", mentioned)
        wanted += bytes(max(0, max(keys, default=0) // 8 + 1 - len(wanted)))
        for key in keys:
            wanted[key >> 3] |= 1 << (key & 7)
    # Rowids below the others, so that a brief never hides the same item in full.
    rowids = count(-(1 << 40))
    for (briefs,) in database.execute("SELECT briefs FROM batches"):
        rows = [(next(rowids), *row) for row in sieve.rows_of(briefs, wanted)]
        database.executemany("INSERT INTO entities (rowid, key, terms) VALUES (?, ?, ?)", rows)


def _summary(output: Path, about: About) -> Summary:
    with explained(output), closing(open_frozen(output)) as database:

        def number(query: str, *values: str) -> int:
            return int(database.execute(f"SELECT count(*) FROM {query}", values).fetchone()[0])

        brief = number("entities WHERE rowid < 0")
        pages = {wiki: number("names WHERE scope = ?", wiki) for wiki in about.wikis}
        return Summary(number("entities") - brief, brief, pages)
