"""Time the daemon, with encryption on: beside `run` on the same cores, and on English Wikipedia's streams.

    python bench/daemon.py rate [DUMP...] [--rounds 3]
    python bench/daemon.py streams [--streams 256564]

`rate` times whole commands by the wall clock, by default on the two grown dumps of peers.py. `streams` sends
streams of one empty page through the real actors, kills the daemon halfway, and starts it again.
"""

import argparse
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path

import psutil
from peers import best, call, grown
from scale import CTL, write_dump

from wikiparsed.actors.cluster.control import UnreachableError, ask
from wikiparsed.actors.cluster.messages import ClusterStatus, Status
from wikiparsed.config import load_config
from wikiparsed.storage.store import Store

Samples = list[tuple[float, int]]  # a time, and the streams done by then


@contextmanager
def daemon(config: Path) -> Iterator[psutil.Popen]:
    with config.with_name("daemon.log").open("ab") as log:
        process = psutil.Popen(
            [sys.executable, "-P", "-m", "wikiparsed.daemon", "--config", config], stderr=log
        )
    try:
        yield process
    finally:
        with suppress(psutil.NoSuchProcess):
            process.terminate()
        process.wait()


def until(config: Path, process: psutil.Popen, condition: Callable[[ClusterStatus], object]) -> ClusterStatus:
    while process.poll() is None:
        with suppress(UnreachableError):
            status = ask(load_config(config), Status())
            if condition(status):
                return status
            if status.jobs and status.jobs[-1].error:
                sys.exit(status.jobs[-1].error)
        time.sleep(0.25)
    sys.exit(config.with_name("daemon.log").read_text())


def compare(config: Path, dump: Path, rounds: int) -> None:
    digests = set()

    def job(*command: str) -> None:
        run = config.with_name("run")
        call(*CTL, *command, dump, "-o", run, "--no-release", "--config", config)
        with Store(run) as store:
            digests.add(store.digest())
        shutil.rmtree(run)

    local, cluster = best(rounds, lambda: job("run"), lambda: job("submit", "--wait"))
    print(
        f"{dump.parent.name}: run {local:.2f} s, submit {cluster:.2f} s, {local / cluster:.0%} of the rate, "
        f"{'the same digest' if len(digests) == 1 else 'DIFFERENT DIGESTS'}"
    )


def rate(config: Path, dumps: list[Path], rounds: int) -> None:
    dumps = dumps or [grown(config.parent, "enwiki-modern", 60), grown(config.parent, "ltgwiki", 20)]
    start = time.perf_counter()
    with daemon(config) as process:
        until(config, process, lambda status: status.dashboard)
        print(f"start, with the dashboard: {time.perf_counter() - start:.1f} s")
        for dump in dumps:
            compare(config, dump, rounds)


def show_rates(what: str, samples: Samples, total: int) -> None:
    """For each tenth of the streams."""
    firsts = {done * 10 // total: (when, done) for when, done in reversed(samples) if done}
    rates = [
        (d2 - d1) / (t2 - t1) for (t1, d1), (t2, d2) in pairwise(sorted({*firsts.values(), samples[-1]}))
    ]
    print(f"{what}: streams/s", *(f"{rate:,.0f}" for rate in rates), flush=True)


def streams(config: Path, total: int) -> None:
    dump, run = write_dump(config.parent, total, 1), config.with_name("run")
    survey: Samples = []
    parse: Samples = []

    def sample(status: ClusterStatus) -> int:
        samples, counts = (survey, status.survey) if status.survey else (parse, status.streams)
        if counts.done and (not samples or counts.done > samples[-1][1]):
            samples.append((time.perf_counter(), counts.done))
        return status.streams.done

    with daemon(config) as process:
        until(config, process, lambda status: status.dashboard)
        call(*CTL, "submit", dump, "-o", run, "--no-release", "--config", config)
        until(config, process, lambda status: sample(status) >= total // 2)
        children = process.children(recursive=True)
        process.kill()
        psutil.wait_procs(children, timeout=10)
    show_rates("survey", survey, total)
    show_rates("parse, first half", parse, total)
    with Store(run) as store:
        stored = store.stream_count()
    parse.clear()
    start = time.perf_counter()
    with daemon(config) as process:
        status = until(config, process, lambda status: status.streams.done > stored)
        print(f"from the restart to the first new stream in the store: {time.perf_counter() - start:.1f} s")
        until(config, process, lambda status: sample(status) == total)
        show_rates("parse, second half", parse, total)
        memory = {name: psutil.Process(pid).memory_info().rss / 1e6 for name, pid in status.actors.items()}
        print("memory:", ", ".join(f"{name} {megabytes:.0f} MB" for name, megabytes in memory.items()))
        until(config, process, lambda status: status.jobs[-1].state == "complete")
    subprocess.run([*CTL, "verify", run], check=True)


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    kinds = cli.add_subparsers(dest="kind", required=True)
    rated = kinds.add_parser("rate")
    rated.add_argument("dumps", type=Path, nargs="*")
    rated.add_argument("--rounds", type=int, default=3)
    kinds.add_parser("streams").add_argument("--streams", type=int, default=256_564)
    args = cli.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "config.yaml")
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        # Any `listen` turns encryption on, also between the actors of one host.
        config.write_text(f"state_dir: state\nlisten: 127.0.0.1:{port}\n")
        if args.kind == "rate":
            rate(config, args.dumps, args.rounds)
        else:
            streams(config, args.streams)


if __name__ == "__main__":
    main()
