"""A job's options, and the making or reopening of its run folder."""

import os
from contextlib import closing, suppress
from pathlib import Path

import msgspec
from msgspec import Struct, field

from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.storage.build import parser_build
from wikiparsed.storage.database import STORE_FILE, SURVEY_FILE
from wikiparsed.storage.dump.containers import check_readable
from wikiparsed.storage.folder import require_room
from wikiparsed.storage.info import (
    DumpFile,
    Options,
    Partition,
    StoreInfo,
    dump_difference,
    identify,
    setting_differences,
)
from wikiparsed.storage.manifest_file import ManifestFile, create_manifest
from wikiparsed.storage.plan import (
    PACK,
    PACK_FILE,
    Plan,
    Repacking,
    Report,
    apply_limits,
    make_plan,
    order_parts,
)
from wikiparsed.storage.store import Store
from wikiparsed.storage.store_writer import create_store
from wikiparsed.storage.survey import create_survey


class Job(Struct, frozen=True):
    """Only `options` and `partition` must stay the same from one start to the next."""

    dumps: list[str]
    run: str
    index: str | None = None
    options: Options = field(default_factory=Options)
    partition: Partition = field(default_factory=Partition)
    max_attempts: int = 3
    min_free_gib: float = 1.0
    release: bool = True


def check_inputs(job: Job) -> None:
    """The quick checks, which touch no run folder."""
    for path in (*job.dumps, *([job.index] if job.index else [])):
        check_readable(Path(path))
    if job.index and len(job.dumps) > 1:
        raise UnusableInputError("--index is for a single dump file; put each part's index beside it")


def check_resumable(job: Job) -> None:
    """Refuse a run folder that another job began."""
    if Path(job.run, STORE_FILE).exists():
        with Store(Path(job.run)) as store:
            _refuse_differences(job, store.info, [identify(Path(dump)) for dump in job.dumps])


def prepare(job: Job, report: Report = lambda *_: None, workers: int = 1) -> StoreInfo:
    """Plan a new run, or check and reopen an old one. The caller holds the folder's `RunLock`.

    `report` may block, which pauses the work, or raise, which ends it.
    """
    check_inputs(job)
    run = Path(job.run)

    def guarded(path: Path, done: int) -> None:
        require_room(run, job.min_free_gib)
        report(f"repack {path.name}", done >> 10, path.stat().st_size >> 10, "KiB")

    files = {path: identify(path) for path in map(Path, job.dumps)}
    try:
        return _reopen(job, files, guarded) if (run / STORE_FILE).exists() else _create(job, files, guarded)
    except BaseException:
        if not (run / STORE_FILE).exists():
            (run / PACK_FILE).unlink(missing_ok=True)
        raise


def load_plan(run: Path) -> Plan:
    with closing(ManifestFile(run, read_only=True)) as manifest:
        return msgspec.msgpack.decode(manifest.plan(), type=Plan)


def _plan(job: Job, files: dict[Path, DumpFile], repacking: Repacking) -> tuple[StoreInfo, Plan]:
    run = Path(job.run)
    site, paths = order_parts([Path(dump) for dump in job.dumps])
    plan = make_plan(run, paths, site, Path(job.index) if job.index else None, repacking)
    streams = apply_limits(run, plan, site, job.options)
    return StoreInfo(
        [files[path] for path in paths], site, job.options, parser_build(), streams, job.partition
    ), plan


def _create(job: Job, files: dict[Path, DumpFile], repacking: Repacking) -> StoreInfo:
    run = Path(job.run)
    info, plan = _plan(job, files, repacking)
    create_manifest(run, msgspec.msgpack.encode(plan))
    create_survey(run)
    # Last, since a folder with a store counts as planned.
    create_store(run, info)
    return info


def _reopen(job: Job, files: dict[Path, DumpFile], repacking: Repacking) -> StoreInfo:
    run = Path(job.run)
    with Store(run) as store:
        info, stored = store.info, store.stream_count()
    _refuse_differences(job, info, list(files.values()))
    plan = _usable_plan(run, needs_streams=stored < len(info.expected))
    if plan is None:
        replanned, plan = _plan(job, files, repacking)
        if replanned.streams != info.streams:
            raise UnusableInputError(
                f"{run} was planned as {info.streams:,} streams, not {replanned.streams:,}; "
                "give the index that it had"
            )
        create_manifest(run, msgspec.msgpack.encode(plan))
    if not (run / SURVEY_FILE).exists():
        create_survey(run)
    by_content = {file.fingerprint: os.fsencode(path.absolute()) for path, file in files.items()}
    with closing(ManifestFile(run)) as manifest:
        if plan.paths != (paths := [by_content[file.fingerprint] for file in info.dump]):
            plan.paths = paths
            manifest.replace_plan(msgspec.msgpack.encode(plan))
        manifest.note_activity(None)
        manifest.forgive()
    return info


def _usable_plan(run: Path, *, needs_streams: bool) -> Plan | None:
    """The store is the truth, so a lost or damaged manifest, survey or pack is simply made again."""
    with suppress(WikiparsedError, msgspec.DecodeError):
        plan = load_plan(run)
        packed = sum(extent.length for extent in plan.extents if extent.file == PACK)
        if not packed or (not needs_streams and (run / SURVEY_FILE).exists()):
            return plan
        if (run / PACK_FILE).is_file() and (run / PACK_FILE).stat().st_size == packed:
            return plan
    return None


def _refuse_differences(job: Job, info: StoreInfo, dump: list[DumpFile]) -> None:
    differences = setting_differences(info, job.options, parser_build())
    if other_dump := dump_difference(info.dump, dump):
        differences.insert(0, other_dump)
    if info.partition != job.partition:
        differences.append(f"--partition {info.partition}, not {job.partition}")
    if differences:
        raise UnusableInputError(
            f"{job.run} was made with {'; '.join(differences)}; resume it as it was started, "
            "or choose a new folder with -o"
        )
