"""Time wikiparsed beside its peers, in one run, on dumps grown from the samples in ../shared.

    make bench        # or: python bench/peers.py [--rounds 2] [--work FOLDER]

Commands are timed as whole processes, by the wall clock; each figure is the best of the rounds.
"""

import argparse
import bz2
import os
import resource
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from lxml import etree

from wikiparsed import Wiki, parse_article

SHARED = Path(__file__).resolve().parents[2] / "shared"
DUMPS = SHARED / "data" / "dumps"
BIN = Path(sys.executable).parent
CTL = BIN / "wikiparsectl"
FIRST_RELEASE = "931ccb9"
GROWN = {"enwiki-modern": 60, "papwiki": 20, "ltgwiki": 20}  # megabytes
SHORT_PAGE_BYTES = 5000
Job = Callable[[], object]


def call(*command: object, env: dict[str, str] | None = None) -> str:
    return subprocess.run(list(map(str, command)), check=True, capture_output=True, text=True, env=env).stdout


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def best(rounds: int, *jobs: Job, clock: Callable[[], float] = time.perf_counter) -> list[float]:
    """The jobs take turns, so that a busy moment slows each alike."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(rounds):
        for taken, job in zip(times, jobs, strict=True):
            start = clock()
            job()
            taken.append(clock() - start)
    return list(map(min, times))


def grown(work: Path, name: str, megabytes: int) -> Path:
    folder = work / f"{name}-{megabytes}"
    if not folder.exists():
        tool = SHARED / "tools" / "make_multistream.py"
        call(sys.executable, tool, folder, DUMPS / f"{name}.xml.bz2", "--megabytes", megabytes)
    return folder / "bench-pages-articles-multistream.xml.bz2"


def ours(work: Path, dump: Path, *options: object, workers: int = 2, export: bool = True) -> Job:
    def job() -> None:
        out = emptied(work / "ours")
        call(CTL, "run", dump, "-o", out / "run", "--no-release", "--workers", workers, *options)
        if export:
            call(CTL, "export", "text", out / "run", "-o", out / "text.jsonl")

    return job


def wikiextractor(work: Path, dump: Path, *options: object) -> Job:
    command = [BIN / "wikiextractor", dump, "--json", "--quiet", "--processes", 2, *options]
    return lambda: call(*command, "-o", emptied(work / "theirs"))


def emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    return folder


def row(what: str, own: float, other: float) -> None:
    print(f"| {what} | {own:.2f} s | {other:.2f} s | {other / own:.2f} |", flush=True)


def commands(work: Path, rounds: int) -> None:
    dumps = {f"{name}, {size} MB": grown(work, name, size) for name, size in GROWN.items()}
    dumps["enwiki-sample as it is, 4 MB"] = DUMPS / "enwiki-sample.xml.bz2"
    for name, dump in dumps.items():
        row(f"{name}; wikiextractor", *best(rounds, ours(work, dump), wikiextractor(work, dump)))
    name, english = next(iter(dumps.items()))
    bare = ours(work, english, "--expand", "none"), wikiextractor(work, english, "--no-templates")
    row(f"{name}, `--expand none`; wikiextractor `--no-templates`", *best(rounds, *bare))


def first_release(work: Path) -> Path:
    """A folder from which Python imports the package as it was first released."""
    source, folder = emptied(work / "first-source"), emptied(work / "first")
    call("git", "-C", Path(__file__).parents[1], "archive", "-o", work / "first.tar", FIRST_RELEASE)
    with tarfile.open(work / "first.tar") as archive:
        archive.extractall(source, filter="data")
    package = shutil.move(source / "wikiparsed", folder)
    for name in ("actors", "ops", "parser", "storage"):
        shutil.move(source / name, package)
    call(sys.executable, "-m", "compileall", "-q", folder)
    return folder


def against_first_release(work: Path, rounds: int) -> None:
    dump = grown(work, "enwiki-modern", 30)

    def job(**variables: str) -> Job:
        words = ("run", dump, "--no-release", "--workers", 2, "--expand", "all")
        return lambda: call(CTL, *words, "-o", emptied(work / "all"), env=os.environ | variables)

    times = best(rounds, job(), job(PYTHONPATH=str(first_release(work))), clock=children_cpu)
    row(f"enwiki-modern, 30 MB, `--expand all`, CPU time; commit {FIRST_RELEASE}", *times)


def release_share(work: Path, rounds: int) -> None:
    for name, size in GROWN.items():
        folder = emptied(work / f"released-{name}")
        parse, release = best(
            rounds,
            ours(folder, grown(work, name, size), export=False),
            lambda run=folder / "ours" / "run": call(CTL, "export", "release", run, "--workers", 2),
        )
        print(
            f"| {name}, {size} MB, the release; the parse | {release:.2f} s | {parse:.2f} s "
            f"| share {release / parse:.2f} |"
        )


def library(rounds: int) -> None:
    for name in ("enwiki-modern", "ltgwiki", "dewiki-sample", "jawiki-sample"):
        with bz2.open(DUMPS / f"{name}.xml.bz2") as file:
            root = etree.parse(file).getroot()
        wiki = Wiki(name.partition("wiki")[0])
        pages = [page for page in root.iterfind("{*}page") if page.findtext("{*}ns") == "0"]
        texts = [page.findtext(".//{*}text") or "" for page in pages if page.find("{*}redirect") is None]
        for size, short in (("short", True), ("long", False)):
            if chosen := [text for text in texts if (len(text.encode()) < SHORT_PAGE_BYTES) == short]:
                chosen *= 1 + 2_000_000 // sum(map(len, chosen))
                row(f"{name}, {size} pages, `serialize()`; wikitextparser", *parsers(chosen, wiki, rounds))


def parsers(texts: list[str], wiki: Wiki, rounds: int) -> list[float]:
    import wikitextparser

    return best(
        rounds,
        lambda: [parse_article(text, title="Page", wiki=wiki).serialize() for text in texts],
        lambda: [wikitextparser.parse(text).plain_text() for text in texts],
    )


def start_up(work: Path, rounds: int) -> None:
    page = "'''A''' is {{convert|5|km}} from [[B]].<ref>{{cite web|url=http://a.example|title=C}}</ref>"
    first_parse = f"import wikiparsed; wikiparsed.parse_article({page!r}, title='A').serialize()"
    run = work / "released-enwiki-modern" / "ours" / "run"
    for what, command in {
        "`import wikiparsed` and a first parse": [sys.executable, "-P", "-c", first_parse],
        "`wikiparsectl --help`": [CTL, "--help"],
        "`wikiparsectl status RUN`": [CTL, "status", run],
        "`wikiparsectl show RUN TITLE`": [CTL, "show", run, "Arabic"],
    }.items():
        print(f"| {what} | {best(rounds, lambda command=command: call(*command))[0]:.2f} s | | |")


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--rounds", type=int, default=2)
    cli.add_argument("--work", type=Path, help="keeps the grown dumps between runs")
    args = cli.parse_args()
    if not DUMPS.is_dir():
        sys.exit(f"Skipped: the sample dumps are not in {DUMPS}.")
    with tempfile.TemporaryDirectory() as scratch:
        work = args.work or Path(scratch)
        print("| job; peer | wikiparsed | peer | times as fast |\n| --- | --- | --- | --- |")
        commands(work, args.rounds)
        against_first_release(work, args.rounds)
        release_share(work, args.rounds)
        library(args.rounds)
        start_up(work, args.rounds)


if __name__ == "__main__":
    main()
