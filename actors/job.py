"""A job's options, and the making or reopening of its run folder."""

import os
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import msgspec
from msgspec import Struct, field

from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.storage.build import parser_build
from wikiparsed.storage.database import STORE_FILE, SURVEY_FILE
from wikiparsed.storage.dump.containers import check_readable
from wikiparsed.storage.dump.files import Dump, open_dump
from wikiparsed.storage.dump.parts import dump_files
from wikiparsed.storage.folder import require_room
from wikiparsed.storage.info import (
    DumpFile,
    Options,
    Partition,
    StoreInfo,
    dump_difference,
    setting_differences,
)
from wikiparsed.storage.manifest_file import ManifestFile, create_manifest
from wikiparsed.storage.plan import Plan, Report, apply_limits, make_plan
from wikiparsed.storage.store import Store
from wikiparsed.storage.store_writer import create_store
from wikiparsed.storage.survey import create_survey
from wikiparsed.storage.wikidata.supply import check_same_wiki, supply_wikidata


class Job(Struct, frozen=True):
    """Only `options` and `partition` must stay the same from one start to the next."""

    dumps: list[str]  # files, or folders of them
    run: str
    index: str | None = None
    options: Options = field(default_factory=Options)
    partition: Partition = field(default_factory=Partition)
    max_attempts: int = 3
    min_free_gib: float = 1.0
    release: bool = True
    page_props: str | None = None
    wikidata: str | None = None


def check_inputs(job: Job) -> list[Path]:
    """The quick checks, which touch no run folder. Returns the dump's files."""
    paths = dump_files(job.dumps)
    for path in (*paths, *([Path(job.index)] if job.index else [])):
        check_readable(path)
    if job.index and len(paths) > 1:
        raise UnusableInputError("--index is for a single dump file; put each part's index beside it")
    return paths


def check_resumable(job: Job) -> Dump:
    """Refuse files that are not one dump, and a run folder that another job began."""
    dump = open_dump(check_inputs(job), job.options.language)
    check_same_wiki(dump.site, job.page_props, job.wikidata)
    if Path(job.run, STORE_FILE).exists():
        with Store(Path(job.run)) as store:
            _refuse_differences(job, store.info, list(dump.files.values()))
    return dump


def prepare(job: Job, report: Report = lambda *_: None, workers: int = 1) -> StoreInfo:
    """Plan a new run, or check and reopen an old one. The caller holds the folder's `RunLock`.

    `report` may block, which pauses the work, or raise, which ends it.
    """
    run, dump = Path(job.run), check_resumable(job)

    def guarded(step: str, done: int, total: int, unit: str) -> None:
        require_room(run, job.min_free_gib)
        report(step, done, total, unit)

    supply_wikidata(run, job.options, job.page_props, job.wikidata)
    planning = partial(_plan, job, dump, guarded, workers)
    return _reopen(run, dump, planning) if (run / STORE_FILE).exists() else _create(run, *planning())


def load_plan(run: Path) -> Plan:
    with closing(ManifestFile(run, read_only=True)) as manifest:
        return msgspec.msgpack.decode(manifest.plan(), type=Plan)


def _plan(job: Job, dump: Dump, report: Report, workers: int) -> tuple[StoreInfo, Plan]:
    run = Path(job.run)
    plan = make_plan(run, dump, Path(job.index) if job.index else None, job.options, workers, report)
    info = StoreInfo(
        list(dump.files.values()),
        dump.site,
        job.options,
        parser_build(),
        apply_limits(run, plan, dump.site, job.options),
        job.partition,
        not_whole=dump.not_whole,
        superseded=plan.superseded,
    )
    return info, plan


def _create(run: Path, info: StoreInfo, plan: Plan) -> StoreInfo:
    create_manifest(run, msgspec.msgpack.encode(plan))
    create_survey(run)
    # Last, since a folder with a store counts as planned.
    create_store(run, info)
    return info


def _reopen(run: Path, dump: Dump, planning: Callable[[], tuple[StoreInfo, Plan]]) -> StoreInfo:
    with Store(run) as store:
        info, stored = store.info, store.stream_count()
    plan = _usable_plan(run, needs_streams=stored < len(info.expected))
    if plan is None:
        replanned, plan = planning()
        if replanned.streams != info.streams:
            raise UnusableInputError(
                f"{run} was planned as {info.streams:,} streams, not {replanned.streams:,}; "
                "give the index that it had"
            )
        create_manifest(run, msgspec.msgpack.encode(plan))
    if not (run / SURVEY_FILE).exists():
        create_survey(run)
    with closing(ManifestFile(run)) as manifest:
        if plan.paths != (paths := [os.fsencode(path.absolute()) for path in dump.files]):
            plan.paths = paths
            manifest.replace_plan(msgspec.msgpack.encode(plan))
        manifest.note_activity(None)
        manifest.forgive()
    return info


def _usable_plan(run: Path, *, needs_streams: bool) -> Plan | None:
    """The store is the truth, so a lost or damaged manifest, survey or pack is simply made again."""
    with suppress(WikiparsedError, msgspec.DecodeError):
        plan = load_plan(run)
        if (not needs_streams and (run / SURVEY_FILE).exists()) or plan.has_packs(run):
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
