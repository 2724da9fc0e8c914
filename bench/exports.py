"""Show that each export's memory stays flat as the dump grows.

    python bench/exports.py DUMP [--times 10] [--workers 2]

DUMP is parsed once. The larger store repeats its rows `--times` times, each copy with its own titles, texts
and works, so that nothing merges. Memory is the peak of the export's largest process.
"""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from wikiparsed.parser.article import Article
from wikiparsed.parser.record.blocks import Block
from wikiparsed.storage.row import Row, seal
from wikiparsed.storage.store import Store
from wikiparsed.storage.store_writer import StoreWriter, create_store

EXPORTS = [
    ("text", "text.jsonl"),
    ("text", "text.parquet", "--dedupe"),
    ("chunks", "chunks.jsonl"),
    ("chunks", "chunks.parquet"),
    ("markdown", "pages", "--profile", "document"),
    ("csl", "works.json"),
]


def measure(*arguments: object) -> tuple[float, float]:
    """Seconds of CPU, and megabytes."""
    command = [sys.executable, "-m", "wikiparsed.ops.cli", *map(str, arguments)]
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6


def varied(row: Row[Article], copy: int, stream_id: int) -> Row[Article]:
    for article in row.articles:
        article.title += f" {copy}"
        for part in article.parts[:1]:
            part.blocks.append(Block("paragraph", f"This is {article.title}."))
        for citation in article.citations:
            work = hashlib.sha256(f"{citation.work_id} {copy}".encode()).hexdigest()
            citation.work_id = work[: len(citation.work_id)]
    return replace(row, stream_id=stream_id)


def repeat(base: Path, run: Path, times: int) -> None:
    run.mkdir()
    with Store(base) as store:
        streams = store.info.streams
        create_store(run, replace(store.info, streams=streams * times))
        with closing(StoreWriter(run)) as writer:
            for number in range(streams * times):
                writer.add([seal(varied(store.row(number % streams, Article), number // streams, number))])
            writer.index_titles()


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    cli.add_argument("dump", type=Path)
    cli.add_argument("--times", type=int, default=10)
    cli.add_argument("--workers", type=int, default=2)
    options = cli.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        small, large, out = (Path(scratch, name) for name in ("small", "large", "out"))
        measure("run", options.dump, "-o", small, "--no-release", "--workers", options.workers)
        # Elsewhere, because a child's peak memory starts from its parent's.
        with ProcessPoolExecutor(1) as elsewhere:
            elsewhere.submit(repeat, small, large, options.times).result()
        print(f"{'':<42}{'the dump':>22}{f'{options.times} times':>22}")
        for export, name, *flags in EXPORTS:
            line = f"{' '.join([export, name, *flags]):<42}"
            for run in (small, large):
                cpu, megabytes = measure(
                    "export", export, run, "-o", out / name, "--workers", options.workers, *flags
                )
                line += f"{cpu:8.2f} s CPU {megabytes:4.0f} MB"
                shutil.rmtree(out)
            print(line, flush=True)


if __name__ == "__main__":
    main()
