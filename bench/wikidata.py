"""The indexing rate beside the decompressor's own, and the index's size, at two sizes ten times apart.

    python bench/wikidata.py SAMPLE... [--megabytes 100] [--formats gz bz2 zst] [--workers 2]

The dumps repeat the samples' items under new ids and titles. One in `--one-in` keeps its sitelinks, since
most of Wikidata's items have no page on any wiki. The index is made for enwiki and, from the first format,
for all. Times are those of whole processes.
"""

import argparse
import bz2
import gzip
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, product
from pathlib import Path
from typing import Any, NamedTuple

import zstandard

from wikiparsed.storage.dump.containers import read_chunks

OPENERS: dict[str, Callable[..., Any]] = {"gz": gzip.open, "bz2": bz2.open, "zst": zstandard.open}
DECOMPRESS = """
import sys
from wikiparsed.storage.wikidata.build import read_chunks
for _ in read_chunks(open(sys.argv[1], "rb"), int(sys.argv[2])): pass
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # the peak of the largest process


def measure(*arguments: object) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {arguments}")
    return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)


def sample_items(samples: list[Path]) -> list[bytes]:
    lines = []
    for path in samples:
        with path.open("rb") as file:
            lines += b"".join(read_chunks(file)).splitlines()
    return [line.rstrip(b",") for line in lines if line.startswith(b'{"type":"item"')]


def grow(samples: list[Path], path: Path, size: int, one_in: int) -> int:
    """Gives the number of entities."""
    with OPENERS[path.suffix[1:]](path, "wb") as dump:
        for number, line in enumerate(cycle(sample_items(samples)), 1):
            item = json.loads(line) | {"id": f"Q{number}"}
            if number % one_in:
                item["sitelinks"] = {}
            for link in dict(item.get("sitelinks", {})).values():
                link["title"] += f" {number}"
            size -= dump.write(json.dumps(item, separators=(",", ":")).encode() + b"\n")
            if size <= 0:
                return number
    sys.exit("the samples hold no items")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path, nargs="+")
    parser.add_argument("--megabytes", type=int, default=100, help="of JSON, in the smaller dump")
    parser.add_argument("--formats", nargs="+", choices=OPENERS, default=list(OPENERS))
    parser.add_argument("--one-in", type=int, default=10)
    parser.add_argument("--workers", type=int, default=2)
    asked = parser.parse_args()
    print(
        "| dump | MB | entities | kept | decompressor MB/s | index MB/s "
        "| share | share by CPU | bytes an entity | of the JSON | peak MB |"
    )
    print("| --- " * 11 + "|")
    # A process of its own makes the dumps, or its memory would count as that of the processes that it starts.
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1) as maker:
        index = Path(folder, "index")
        for kind, megabytes in product(asked.formats, (asked.megabytes, 10 * asked.megabytes)):
            dump = Path(folder, f"dump.{kind}")
            entities = maker.submit(grow, asked.samples, dump, megabytes * 10**6, asked.one_in).result()
            alone = measure("-c", DECOMPRESS, dump, asked.workers)
            for kept in (["--wiki", "enwiki"], [])[: 2 if kind == asked.formats[0] else 1]:
                command = ["wikidata", dump, "-o", index, "--overwrite", "--workers", asked.workers, *kept]
                cost, size = measure("-m", "wikiparsed.ops.cli", *command), index.stat().st_size
                print(
                    f"| {kind} | {megabytes:,} | {entities:,} | {' '.join(kept[1:]) or 'all'} "
                    f"| {megabytes / alone.seconds:.0f} | {megabytes / cost.seconds:.0f} "
                    f"| {alone.seconds / cost.seconds:.0%} | {alone.cpu_seconds / cost.cpu_seconds:.0%} "
                    f"| {size / entities:,.0f} | {size / megabytes / 1e6:.1%} | {cost.megabytes:.0f} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
