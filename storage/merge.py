"""Join the partitions of one job into one store."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.storage.database import (
    PAGE_PROPS_FILE,
    STORE_FILE,
    SURVEY_FILE,
    WIKIDATA_FILE,
    connect_read_only,
    creating,
)
from wikiparsed.storage.folder import require_room
from wikiparsed.storage.info import Partition, StoreInfo, dump_difference, setting_differences
from wikiparsed.storage.row import SealedRow
from wikiparsed.storage.store import Store, name_streams
from wikiparsed.storage.store_writer import StoreWriter, create_store
from wikiparsed.storage.survey import Survey
from wikiparsed.storage.wikidata.supply import link_or_copy

_BATCH_BYTES = 16 * 1024 * 1024


def merge_runs(runs: list[Path], output: Path, min_free_gib: float) -> None:
    """Check first, then copy; repeat it to resume. The caller holds the output's `RunLock`."""
    if output.resolve() in map(Path.resolve, runs):
        raise UnusableInputError(f"{output} is one of the runs to merge; choose a new folder with -o")
    # Stores are opened one at a time, as there may be more of them than a process may have files.
    with Store(runs[0]) as first:
        info = replace(first.info, partition=Partition())
    sources = _sources(runs, info)
    _refuse_unequal_surveys(runs, info)
    require_room(output, min_free_gib)
    if (output / STORE_FILE).exists():
        with Store(output) as started:
            _refuse_foreign(started, info, runs[0])
            if started.info.partition != info.partition:
                raise UnusableInputError(f"{output} holds a partition; choose a new folder with -o")
    else:
        _copy_survey(runs[0], output)
        create_store(output, info)
    with closing(StoreWriter(output)) as writer:
        for run, stream_ids in sources.items():
            for batch in _batches(run, stream_ids):
                require_room(output, min_free_gib)
                writer.add(batch)
        writer.index_titles()


def _refuse_foreign(store: Store, info: StoreInfo, first: Path) -> None:
    differences = setting_differences(store.info, info.options, info.build)
    if other_dump := dump_difference(store.info.dump, info.dump):
        differences.insert(0, other_dump)
    elif store.info.streams != info.streams:
        differences.append(f"{store.info.streams:,} streams, not {info.streams:,}")
    if differences:
        raise UnusableInputError(
            f"{store.run} is foreign to the job of {first}: it was made with {'; '.join(differences)}; "
            "merge only the partitions of one job"
        )


def _sources(runs: list[Path], info: StoreInfo) -> dict[Path, list[int]]:
    """Which streams to take from which run."""
    seen: dict[int, tuple[Path, str]] = {}
    sources: dict[Path, list[int]] = {run: [] for run in runs}
    for run, taken in sources.items():
        with Store(run) as store:
            _refuse_foreign(store, info, runs[0])
            records, expected = store.streams(), store.info.expected
        for stream_id, _, sha256 in records:
            if stream_id not in expected:
                raise WikiparsedError(
                    f"{run} holds stream {stream_id}, which is foreign to it; run that partition anew"
                )
            holder, held = seen.setdefault(stream_id, (run, sha256))
            if held != sha256:
                raise WikiparsedError(
                    f"{holder} and {run} have conflicting rows for stream {stream_id}; leave one out"
                )
            if holder == run:
                taken.append(stream_id)
    if missing := [stream_id for stream_id in info.expected if stream_id not in seen]:
        raise WikiparsedError(
            f"{len(missing):,} of {info.streams:,} streams are missing ({name_streams(missing)}); "
            "finish every partition and name them all"
        )
    return sources


def _refuse_unequal_surveys(runs: list[Path], info: StoreInfo) -> None:
    """A partition that could not survey some stream has parsed its own without that stream's templates."""
    if info.options.expand == "none":
        return
    surveyed = {}
    for run in filter(lambda run: (run / SURVEY_FILE).exists(), runs):
        with closing(Survey(run)) as survey:
            surveyed[run] = len(survey.stream_ids())
    if len(set(surveyed.values())) > 1:
        short = min(surveyed, key=surveyed.__getitem__)
        raise WikiparsedError(f"{short} surveyed fewer streams than the others; run that partition anew")


def _copy_survey(run: Path, output: Path) -> None:
    source = run / SURVEY_FILE
    if not source.is_file():
        raise WikiparsedError(f"{source} is missing; name first a partition that has it")
    with closing(connect_read_only(source)) as original, creating(output / SURVEY_FILE, "") as copy:
        original.backup(copy)
    for name in (PAGE_PROPS_FILE, WIKIDATA_FILE):
        if (run / name).exists():
            link_or_copy(run / name, output / name)


def _batches(run: Path, stream_ids: list[int]) -> Iterator[list[SealedRow]]:
    batch: list[SealedRow] = []
    size = 0
    with Store(run) as store:
        for stream_id in stream_ids:
            batch.append(store.sealed_row(stream_id))
            size += len(batch[-1].payload)
            if size >= _BATCH_BYTES:
                yield batch
                batch, size = [], 0
    yield batch
