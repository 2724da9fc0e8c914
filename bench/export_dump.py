"""From a server laid out as Wikimedia's to a verified release: an export against a multistream dump.

    python bench/export_dump.py DUMP... [--megabytes 1000] [--files 8] [--workers 2] [--cache FOLDER]

Grows the dumps to that much XML, and publishes the same pages on loopback as a Content File Export and as a
multistream dump. For each it times `download` and `run`, and calls `verify --deep`. Then it kills a run in
the middle of its repack, and measures the work that is lost. The grown files stay in the cache.
"""

import argparse
import bz2
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import accumulate, chain, count, pairwise
from pathlib import Path

from wikiparsed.actors.job import Job, load_plan, prepare
from wikiparsed.storage.database import STORE_FILE
from wikiparsed.storage.plan import PACK_FOLDER

CTL = [sys.executable, "-P", "-m", "wikiparsed.ops.cli"]
WIKI, DAY = "enwiki", "2026-06-01"
FOOTER = b"</mediawiki>\n"
PAGES_PER_STREAM = 100
PAGE = re.compile(rb"[ ]*<page>.*?</page>\n", re.DOTALL)
TITLE = re.compile(rb"<title>(.*?)</title>")
# A copy has citations and links of its own, so that no cache gains more than it would on a real wiki.
VARIED = re.compile(rb"\|\s*title\s*=\s*\w|\[\[[A-Ma-m][^\[\]|#:{}&\n]*(?=[\]|])|(?=</title>)")


def grown(dumps: list[Path], size: float) -> tuple[bytes, list[bytes]]:
    """The first dump's header, and pages with ids from 1. All but templates and modules are copied."""
    sources = [bz2.decompress(path.read_bytes()) for path in dumps]
    by_title = {TITLE.findall(page)[0]: page for source in sources[::-1] for page in PAGE.findall(source)}
    copied = [
        VARIED.sub(lambda found: found[0] + b"\0", page)
        for page in by_title.values()
        if not re.search(rb"<ns>(?:10|828)</ns>", page)
    ]
    copies = (page.replace(b"\0", b" v%d" % copy) for copy in count(2) for page in copied)
    pages: list[bytes] = []
    for page in chain(by_title.values(), copies):
        # Each file is whole streams, so that both kinds of dump give one digest.
        if size <= 0 and len(pages) >= len(by_title) and not len(pages) % PAGES_PER_STREAM:
            break
        pages.append(re.sub(rb"<id>\d+</id>", b"<id>%d</id>" % (len(pages) + 1), page, count=1))
        size -= len(page)
    return sources[0].partition(b"</siteinfo>")[0] + b"</siteinfo>\n", pages


def checksum(path: Path, algorithm: str) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, algorithm).hexdigest()


def publish_export(root: Path, header: bytes, streams: list[list[bytes]], files: int) -> None:
    folder = root / f"other/mediawiki_content_current/{WIKI}/{DAY}/xml/bzip2"
    folder.mkdir(parents=True)
    ends = list(accumulate(sum(map(len, stream)) for stream in streams))
    cuts = sorted({sum(end <= ends[-1] * number / files for end in ends) for number in range(files + 1)})

    def write(start: int, end: int) -> str:
        path = folder / f"{WIKI}-{DAY}-p{start * PAGES_PER_STREAM + 1}p{end * PAGES_PER_STREAM}.xml.bz2"
        with bz2.open(path, "wb") as file:
            file.writelines([header, *chain.from_iterable(streams[start:end]), FOOTER])
        return f"{checksum(path, 'sha256')}  {path.name}\n"

    with ThreadPoolExecutor(os.cpu_count()) as threads:
        (folder / "SHA256SUMS").write_text("".join(threads.map(lambda cut: write(*cut), pairwise(cuts))))


def publish_multistream(root: Path, header: bytes, streams: list[list[bytes]]) -> None:
    day = DAY.replace("-", "")
    (folder := root / WIKI / day).mkdir(parents=True)
    stem, lines = folder / f"{WIKI}-{day}-pages-articles-multistream", []
    dump, index = Path(f"{stem}.xml.bz2"), Path(f"{stem}-index.txt.bz2")
    with dump.open("wb") as file, ThreadPoolExecutor(os.cpu_count()) as threads:
        file.write(bz2.compress(header))
        packed = threads.map(lambda stream: bz2.compress(b"".join(stream)), streams)
        for stream, data in zip(streams, packed, strict=True):
            for page in stream:
                lines.append(b"%d:%d:%s\n" % (file.tell(), len(lines) + 1, TITLE.findall(page)[0]))
            file.write(data)
        file.write(bz2.compress(FOOTER))
    index.write_bytes(bz2.compress(b"".join(lines)))
    listed = {
        path.name: {
            "size": path.stat().st_size,
            "url": f"/{WIKI}/{day}/{path.name}",
            "sha1": checksum(path, "sha1"),
        }
        for path in (dump, index)
    }
    status = {"jobs": {"articlesmultistreamdump": {"status": "done", "files": listed}}}
    (folder / "dumpstatus.json").write_text(json.dumps(status))


def published(cache: Path, dumps: list[Path], megabytes: float, files: int) -> Path:
    root = cache / "-".join([*(path.name.partition(".")[0] for path in dumps), f"{megabytes:g}", str(files)])
    if not root.exists():
        shutil.rmtree(draft := cache / "draft", ignore_errors=True)
        header, pages = grown(dumps, megabytes * 1e6)
        streams = [
            pages[start : start + PAGES_PER_STREAM] for start in range(0, len(pages), PAGES_PER_STREAM)
        ]
        publish_export(draft, header, streams, files)
        publish_multistream(draft, header, streams)
        draft.rename(root)
    return root


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object, **__: object) -> None:
        pass


@contextmanager
def serving(root: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=str(root))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def ctl(*arguments: object) -> tuple[str, float, float]:
    """Its output, and its wall and CPU seconds."""
    wall, cpu = time.perf_counter(), sum(os.times()[2:4])
    environment = os.environ | {"no_proxy": "127.0.0.1"}
    done = subprocess.run([*CTL, *map(str, arguments)], capture_output=True, text=True, env=environment)
    if done.returncode:
        sys.exit(done.stderr)
    return done.stdout, time.perf_counter() - wall, sum(os.times()[2:4]) - cpu


def trip(url: str, source: str, folder: Path, workers: int) -> tuple[str, float]:
    """The digest, and the seconds of `download` and `run`."""
    dumps, run = folder / source, folder / f"{source}-run"
    names, fetching, _ = ctl("download", WIKI, "--mirror", url, "--source", source, "-o", dumps)
    _, running, cpu = ctl("run", dumps, "-o", run, "--workers", workers)
    digest: str = json.loads(ctl("verify", run, "--deep", "--json")[0])["digest"]
    if not (run / "release").is_dir():
        sys.exit(f"{run} has no release")
    print(
        f"{source:<12} {len(names.split())} files: download {fetching:.1f} s, run {running:.1f} s "
        f"({cpu:.1f} s CPU), verified, digest {digest[:16]}",
        flush=True,
    )
    return digest, fetching + running


def packed_bytes(run: Path) -> int:
    with suppress(FileNotFoundError):
        return sum(path.stat().st_size for path in run.glob(f"{PACK_FOLDER}/*"))
    return 0


def repack_seconds(dumps: Path, run: Path, workers: int) -> float:
    """Of CPU time."""
    run.mkdir(exist_ok=True)
    before = sum(os.times()[:4])
    prepare(Job([str(dumps)], str(run)), workers=workers)
    return sum(os.times()[:4]) - before


def kill_in_the_repack(dumps: Path, folder: Path, workers: int) -> None:
    """Late in a file, where it costs most. What is lost is the next run's work beyond what was left."""
    seconds, size = repack_seconds(dumps, folder / "whole", workers), packed_bytes(folder / "whole")
    (folder / "whole" / STORE_FILE).unlink()
    fixed = repack_seconds(dumps, folder / "whole", workers)
    run, files = folder / "killed", len(list(dumps.glob("*.bz2")))
    with subprocess.Popen([*CTL, "run", str(dumps), "-o", str(run), "--workers", str(workers)]) as runner:
        while runner.poll() is None and packed_bytes(run) < 0.7 * size:
            time.sleep(0.005)
        runner.kill()
    left = 1 - packed_bytes(run) / size
    lost = (repack_seconds(dumps, run, workers) - fixed) / (seconds - fixed) - left
    if load_plan(run) != load_plan(folder / "whole"):
        sys.exit("the resumed repack gave other streams")
    print(f"repack       {seconds:.1f} s CPU, {size / 1e6:.0f} MB")
    print(f"kill -9      with {left:.0%} of the repack left, lost the work of {lost * files:.1f} files")


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    cli.add_argument("dumps", type=Path, nargs="+")
    cli.add_argument("--megabytes", type=float, default=1000)
    cli.add_argument("--files", type=int, default=8)
    cli.add_argument("--workers", type=int, default=2)
    cli.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir(), "wikiparsed-bench"))
    cli.add_argument("--grow-only", action="store_true", help="fill the cache, and time nothing")
    cli.add_argument("--keep", type=Path, help="move the multistream dump's run here, for exports.py")
    args = cli.parse_args()
    root = published(args.cache, args.dumps, args.megabytes, args.files)
    if args.grow_only:
        return
    with serving(root) as url, tempfile.TemporaryDirectory(dir=args.cache) as scratch:
        folder = Path(scratch)
        digests, seconds = zip(
            *(trip(url, kind, folder, args.workers) for kind in ("export", "multistream")), strict=True
        )
        print(
            f"rate         the export's is {seconds[1] / seconds[0]:.0%} of the multistream dump's",
            flush=True,
        )
        if digests[0] != digests[1]:
            sys.exit("the digests differ")
        if args.keep:
            shutil.move(folder / "multistream-run", args.keep)
        kill_in_the_repack(folder / "export", folder, args.workers)


if __name__ == "__main__":
    main()
