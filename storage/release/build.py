"""Make a release from a store."""

import shutil
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from wikiparsed.parser.language import load_language
from wikiparsed.storage.database import STORE_FILE
from wikiparsed.storage.folder import GIB, NoRoomError
from wikiparsed.storage.release.card import dataset_card
from wikiparsed.storage.release.database import Database, bounded_database
from wikiparsed.storage.release.extract import DIRECT_TABLES, RELEASE_STAGING
from wikiparsed.storage.release.joins import write_joined, write_sorted
from wikiparsed.storage.release.parquet import move_parts, row_count
from wikiparsed.storage.release.report import report
from wikiparsed.storage.release.seal import FACTS, ReleaseFacts, may_replace, sealed_folder, write_json
from wikiparsed.storage.release.staging import Staged, stage, stored_streams
from wikiparsed.storage.release.tables import TABLES
from wikiparsed.storage.row import digest

_STAGING_SHARE = 0.7  # of the time
# At its peak: the staged tables, the finished ones, and what the joins spill.
_ROOM_FOR_A_STORED_BYTE = 3


def build(
    run: Path,
    out: Path,
    *,
    partial: bool,
    workers: int | None,
    overwrite: bool,
    memory_mib: int | None,
    progress: Callable[[float], None],
) -> Path:
    info, streams = stored_streams(run, partial=partial)
    with sealed_folder(out, overwrite=overwrite or may_replace(out)) as release:
        _require_room(run, release, out)
        staged = stage(
            run,
            streams,
            RELEASE_STAGING,
            release.parent / "staged",
            workers,
            lambda share: progress(share * _STAGING_SHARE),
        )
        with bounded_database(release.parent, workers, memory_mib) as database:
            write_joined(
                database,
                staged,
                release,
                load_language(info.site.language.lower()),
                info.format_version,
                lambda share: progress(1 - (1 - share) * (1 - _STAGING_SHARE)),
            )
            for name in DIRECT_TABLES:
                _write_direct(database, staged, release, name)
        facts = ReleaseFacts(
            version=version("wikiparsed"),
            build=info.build,
            digest=digest(stream.sha256 for stream in streams),
            dump=info.dump,
            not_whole=info.not_whole,
            store_format=info.format_version,
            site=info.site,
            options=info.options,
            partial=len(streams) < info.streams,
            streams=len(streams),
            planned_streams=info.streams,
            tables={name: row_count(release / name) for name in TABLES},
        )
        write_json(release / FACTS, facts)
        (release / "README.md").write_bytes(dataset_card(facts).encode())
        with bounded_database(release.parent, workers, memory_mib) as database:
            (release / "report.html").write_bytes(report(database, release, facts).encode())
    return out


def _require_room(run: Path, folder: Path, out: Path) -> None:
    stored = sum(file.stat().st_size for file in run.glob(f"{STORE_FILE}*"))
    needed, free = stored * _ROOM_FOR_A_STORED_BYTE, shutil.disk_usage(folder).free
    if needed > free:
        raise NoRoomError(
            f"the release needs about {needed / GIB:,.2f} GiB at {out}, and {free / GIB:,.2f} GiB is free; "
            f"the store is whole: make room, or use `export release -o FOLDER` on another disk"
        )


def _write_direct(database: Database, staged: Staged, release: Path, name: str) -> None:
    if staged.in_order or TABLES[name].sorted_by != "page_id":
        move_parts(staged.folder / name, release / name)
    else:
        write_sorted(database, release, name, f"staged_{name}", "staged_articles")
