"""Planning, the manifest and the drainer at English Wikipedia's shape, and a run's memory as the dump grows.

    python bench/scale.py shape [--streams 256564] [--titles 20000000]
    python bench/scale.py memory SMALL_DUMP LARGE_DUMP [--workers 2]

`shape` builds a dump of tiny streams with a full-sized index, and drives the plain classes with made-up
results that carry the full number of titles. Its rates leave out the parsers, and real rows' payloads.
"""

import argparse
import bz2
import hashlib
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import cache, partial
from pathlib import Path

import psutil

from wikiparsed.actors.drainer import Drainer, Result
from wikiparsed.actors.job import Job, prepare
from wikiparsed.actors.manifest import Manifest
from wikiparsed.storage.row import Counts, SealedRow
from wikiparsed.storage.store import Store
from wikiparsed.storage.survey import Survey, SurveyBatch

CTL = [sys.executable, "-P", "-m", "wikiparsed.ops.cli"]
HEADER = b"<mediawiki><siteinfo><dbname>enwiki</dbname></siteinfo>"
BATCH = 16
PAYLOAD = random.Random(0).randbytes(2_000)


@cache
def words() -> list[str]:
    chance = random.Random(0)
    return [
        "".join(chance.choices("etaoinshrdlucmfwypvbg", k=chance.randint(3, 9))).title()
        for _ in range(50_000)
    ]


def titles_of(stream_id: int, count: int) -> list[tuple[str, str | None]]:
    """In no order, as in a real dump. Three in five are redirects."""
    drawn = random.Random(stream_id).choices(words(), k=count + 2)
    names = [" ".join(drawn[start : start + 3]) for start in range(count)]
    return [(name, names[0] if position % 5 > 1 else None) for position, name in enumerate(names)]


def index_block(offsets: list[tuple[int, int]], per_stream: int) -> bytes:
    lines = (
        f"{offset}:{stream_id * per_stream + position + 1}:{title}\n"
        for stream_id, offset in offsets
        for position, (title, _) in enumerate(titles_of(stream_id, per_stream))
    )
    return bz2.compress("".join(lines).encode())


def write_dump(folder: Path, streams: int, per_stream: int) -> Path:
    path, offsets = folder / "shape-multistream.xml.bz2", []
    with path.open("wb") as dump:
        dump.write(bz2.compress(HEADER))
        for stream_id in range(streams):
            offsets.append((stream_id, dump.tell()))
            dump.write(
                bz2.compress(
                    b"<page><title>P</title><ns>0</ns><id>%d</id></page>" % (stream_id * per_stream + 1), 1
                )
            )
        dump.write(bz2.compress(b"</mediawiki>"))
    blocks = [offsets[start : start + 2_000] for start in range(0, streams, 2_000)]
    with ProcessPoolExecutor() as pool, (folder / "shape-multistream-index.txt.bz2").open("wb") as index:
        index.writelines(pool.map(partial(index_block, per_stream=per_stream), blocks))
    return path


@contextmanager
def timed(what: str) -> Iterator[None]:
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    print(
        f"{what:<44} {time.perf_counter() - wall:8.3f} s wall {time.process_time() - cpu:8.3f} s CPU",
        flush=True,
    )


def drain(manifest: Manifest, drainer: Drainer, streams: int, result: Callable[[int], Result]) -> float:
    """Streams a second, without the time that it takes to make up the results."""
    done, spent = 0, 0.0
    while done < streams and not manifest.settled:
        start = time.perf_counter()
        leased = [lease.stream_id for lease in manifest.lease("bench", BATCH)]
        spent += time.perf_counter() - start
        results = list(map(result, leased))
        start = time.perf_counter()
        drainer.commit(results)
        manifest.complete(manifest.phase, leased)
        spent += time.perf_counter() - start
        done += len(leased)
    return done / spent


def run_phase(job: Job, streams: int, result: Callable[[int], Result]) -> None:
    """In tenths, with a restart before each."""
    run, rates, restarts = Path(job.run), [], []
    for _ in range(10):
        start = time.perf_counter()
        prepare(job)
        with closing(Manifest(run)) as manifest, closing(Drainer(run)) as drainer:
            restarts.append(time.perf_counter() - start)
            rates.append(drain(manifest, drainer, streams // 10 if len(rates) < 9 else streams, result))
    print(f"{manifest.phase}: streams/s in each tenth:", *(f"{rate:,.0f}" for rate in rates))
    print(f"{manifest.phase}: slowest restart {max(restarts):.2f} s", flush=True)


def shape(folder: Path, streams: int, titles: int) -> None:
    per_stream, run = -(-titles // streams), folder / "run"
    run.mkdir()
    job = Job([str(write_dump(folder, streams, per_stream))], str(run))
    with timed(f"plan {streams:,} streams, {streams * per_stream:,} lines"):
        prepare(job)

    def row(stream_id: int) -> SealedRow:
        sha256 = hashlib.sha256(b"%d" % stream_id).hexdigest()
        return SealedRow(stream_id, Counts(per_stream), sha256, PAYLOAD, titles_of(stream_id, per_stream))

    run_phase(job, streams, lambda stream_id: SurveyBatch(stream_id, titles_of(stream_id, per_stream), []))
    with timed("index the survey"), closing(Drainer(run)) as drainer:
        drainer.seal_survey()
    run_phase(job, streams, row)
    with timed("index the store's titles"), closing(Drainer(run)) as drainer:
        drainer.finish()
    wanted = [
        titles_of(stream_id, 1)[0][0] for stream_id in random.Random(1).choices(range(streams), k=1_000)
    ]
    with timed("1,000 titles: stream, redirects, neighbours"), Store(run) as store:
        assert all(
            store.locate(name) and store.redirects_to(name) and store.titles_near(name) for name in wanted
        )
    with timed("1,000 titles in the survey"), closing(Survey(run)) as survey:
        assert all(map(survey.exists, wanted))
    with timed("wikiparsectl status"):
        subprocess.run([*CTL, "status", run], check=True, stdout=subprocess.DEVNULL)


def memory(folder: Path, dump: Path, workers: int) -> None:
    with tempfile.TemporaryDirectory(dir=folder) as run:
        start, peaks, cpu = time.perf_counter(), {}, {}
        command = [*CTL, "run", str(dump), "-o", run, "--no-release", "--workers", str(workers)]
        head = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while head.poll() is None:
            with suppress(psutil.Error):
                for process in [head, *head.children()]:
                    peaks[process.pid] = max(peaks.get(process.pid, 0), process.memory_info().rss)
                    cpu[process.pid] = sum(process.cpu_times()[:2])
            time.sleep(0.05)
        if head.returncode:
            sys.exit(f"the run of {dump} failed")
        with Store(run) as store:
            megabytes = store.counts().wikitext_bytes / 1e6
        print(
            f"{megabytes:6.0f} MB of wikitext: {time.perf_counter() - start:6.1f} s wall, "
            f"{sum(cpu.values()):6.1f} s CPU ({cpu[head.pid]:.1f} in the head), "
            f"head {peaks.pop(head.pid) / 1e6:.0f} MB, largest parser {max(peaks.values()) / 1e6:.0f} MB"
        )


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    kinds = cli.add_subparsers(dest="kind", required=True)
    shaped, grown = kinds.add_parser("shape"), kinds.add_parser("memory")
    shaped.add_argument("--streams", type=int, default=256_564)
    shaped.add_argument("--titles", type=int, default=20_000_000)
    grown.add_argument("dumps", type=Path, nargs="+")
    grown.add_argument("--workers", type=int, default=2)
    args = cli.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if args.kind == "shape":
            shape(Path(folder), args.streams, args.titles)
        else:
            for dump in args.dumps:
                memory(Path(folder), dump, args.workers)


if __name__ == "__main__":
    main()
