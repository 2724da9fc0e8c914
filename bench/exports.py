"""Time each export beside the parse, at two sizes: time should grow as the dump does, and memory not at all.

    python bench/exports.py SMALL LARGE [--parse-seconds S S] [--workers 2] [--only WORD...]

SMALL and LARGE are dumps, which are parsed and timed, or run folders. For those, give the parse's seconds
to see the ratios. The earlier run for `diff` and `--since` is made from the store: one page in ten is edited,
and a few are moved or missing. Memory is the peak of the command's largest process.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from wikiparsed.parser.record.blocks import Block
from wikiparsed.parser.record.page import Record
from wikiparsed.storage.database import SURVEY_FILE
from wikiparsed.storage.formats import FORMAT_VERSION
from wikiparsed.storage.row import seal
from wikiparsed.storage.store import Store
from wikiparsed.storage.store_writer import StoreWriter, create_store

COMMANDS = [
    "export articles RUN -o OUT/set",
    "export articles RUN -o OUT/set --format jsonl.zst",
    "export articles RUN -o OUT/set --since OLD",
    "export chunks RUN -o OUT/chunks.jsonl",
    "export chunks RUN -o OUT/set --max-tokens 256 --tokenizer MODEL",
    "export chunks RUN -o OUT/set --max-tokens 256 --tokenizer MODEL --since OLD",
    "diff OLD RUN -o OUT/diff.jsonl",
    "export text RUN -o OUT/text.jsonl",
    "export text RUN -o OUT/set --format jsonl.gz --dedupe",
    "export markdown RUN -o OUT/pages --profile document",
    "export csl RUN -o OUT/works.json",
]


class Cost(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float


def measure(*arguments: object) -> Cost:
    command = [sys.executable, "-P", "-m", "wikiparsed.ops.cli", *map(str, arguments)]
    started = time.monotonic()
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    return Cost(time.monotonic() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)


def a_month_ago(page: Record) -> Record:
    if page.page_id % 10 == 1 and page.parts:
        page.revision -= 1
        page.parts[0].blocks.append(Block("paragraph", "This sentence has since been taken out."))
    if page.page_id % 500 == 2:
        page.title += " (old name)"
    return page


def make_earlier(run: Path, old: Path) -> None:
    old.mkdir()
    if (run / SURVEY_FILE).exists():
        (old / SURVEY_FILE).symlink_to((run / SURVEY_FILE).resolve())
    with Store(run) as store:
        create_store(old, replace(store.info, format_version=FORMAT_VERSION))
        with closing(StoreWriter(old)) as writer:
            for stream_id in store.stream_ids():
                row = store.row(stream_id, Record)
                row.articles = [a_month_ago(page) for page in row.articles if page.page_id % 100 != 3]
                writer.add([seal(row)])
            writer.index_titles()


def shown(cost: Cost, parse_seconds: float | None) -> str:
    ratio = f"{cost.seconds / parse_seconds:.2f}" if parse_seconds else "?"
    return f"{cost.seconds:8.1f}{cost.cpu:8.1f}{cost.megabytes:6.0f}{ratio:>9}"


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    cli.add_argument("sizes", type=Path, nargs=2, metavar="DUMP|RUN")
    cli.add_argument("--parse-seconds", type=float, nargs=2, default=[None, None], metavar="S")
    cli.add_argument("--workers", type=int, default=2)
    cli.add_argument("--tokenizer", default="sentence-transformers/all-MiniLM-L6-v2")
    cli.add_argument(
        "--only", nargs="+", default=[""], metavar="WORD", help="the commands that hold any of these"
    )
    options = cli.parse_args()
    workers, width = ["--workers", options.workers], max(map(len, COMMANDS))
    with tempfile.TemporaryDirectory() as scratch:
        print(" " * width + f"{'s':>8}{'CPU s':>8}{'MB':>6}{'of parse':>9}" * 2)
        runs, parse_seconds, line = (
            [*options.sizes],
            [*options.parse_seconds],
            "run --no-release".ljust(width),
        )
        for size, given in enumerate(options.sizes):
            if given.is_dir():
                line += " " * len(shown(Cost(0, 0, 0), None))
            else:
                runs[size] = Path(scratch, f"run-{size}")
                cost = measure("run", given, "-o", runs[size], "--no-release", *workers)
                parse_seconds[size] = cost.seconds
                line += shown(cost, cost.seconds)
            # Elsewhere, because a child's peak memory starts from its parent's.
            with ProcessPoolExecutor(1) as elsewhere:
                elsewhere.submit(make_earlier, runs[size], Path(scratch, f"old-{size}")).result()
        print(line, flush=True)

        out = Path(scratch, "out")
        for command in (command for command in COMMANDS if any(word in command for word in options.only)):
            line = command.ljust(width)
            for size, run in enumerate(runs):
                given = {"RUN": run, "OLD": Path(scratch, f"old-{size}"), "MODEL": options.tokenizer}
                words = [given.get(word, word.replace("OUT", str(out))) for word in command.split()]
                line += shown(measure(*words, *workers), parse_seconds[size])
                shutil.rmtree(out)
            print(line, flush=True)


if __name__ == "__main__":
    main()
