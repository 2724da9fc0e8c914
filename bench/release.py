"""Time the release: beside the parse of a dump, and on synthetic stores of growing size.

    python bench/release.py ratio DUMP [--workers 2]
    python bench/release.py scale [--links 20000000] [--workers 2]

`scale` has one citation for ten links, and runs at a quarter, a half and the whole of the size. Memory is
the peak of the export and its workers together, with shared pages counted once.
"""

import argparse
import hashlib
import random
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from wikiparsed.parser.article import Article
from wikiparsed.parser.record.blocks import Block, Part
from wikiparsed.parser.record.calls import TemplateCount
from wikiparsed.parser.record.citations import Citation, Name, RefCensus
from wikiparsed.parser.record.facts import Infobox
from wikiparsed.parser.record.links import ExternalLink, LinkColumns
from wikiparsed.parser.titles import CATEGORY
from wikiparsed.parser.wiki import Site
from wikiparsed.storage.info import DumpFile, Options, StoreInfo
from wikiparsed.storage.row import Counts, Redirect, Row, seal
from wikiparsed.storage.store_writer import StoreWriter, create_store

LINKS, CITATIONS = 50, 5  # in an article
ARTICLES, REDIRECTS, CATEGORIES = 40, 55, 5  # in a stream


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.wall:7.2f} s wall {self.cpu:7.2f} s CPU"


def measure(*arguments: object, watch_memory: bool = False) -> Cost:
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    command = [sys.executable, "-P", "-m", "wikiparsed.ops.cli", *map(str, arguments)]
    peak = 0
    with tempfile.TemporaryFile() as errors:
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors)
        while watch_memory and process.poll() is None:
            with suppress(psutil.Error):
                parent = psutil.Process(process.pid)
                family = [parent, *parent.children(recursive=True)]
                peak = max(peak, sum(member.memory_full_info().pss for member in family))
            time.sleep(0.2)
        if process.wait():
            errors.seek(0)
            sys.exit(errors.read().decode())
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return Cost(time.perf_counter() - start, cpu, peak / 1e6)


class SyntheticWiki:
    """Some pages and works are far more popular than others, some links dangle, and redirects chain."""

    def __init__(self, links: int) -> None:
        self.streams = max(1, links // (LINKS * ARTICLES))
        self._random = random.Random(7)
        self._words = [self._random.randbytes(1 + index % 4).hex() for index in range(5_000)]

    def _popular(self, per_stream: float) -> int:
        return int(self._random.random() ** 3 * per_stream * self.streams)

    def _title(self, kind: str, number: int) -> str:
        return f"{kind} {self._words[number % 4_999]} of {self._words[number % 4_993]} {number}"

    def _target(self) -> str:
        chance = self._random.random()
        if chance < 0.7:
            return self._title("Article", self._popular(ARTICLES))
        if chance < 0.9:
            return self._title("Redirect", self._popular(REDIRECTS))
        return self._title("Absent", self._popular(10 * ARTICLES))

    def _categories(self, count: int) -> list[str]:
        return list(dict.fromkeys(self._title("Villages", self._popular(CATEGORIES)) for _ in range(count)))

    def _citation(self, work: int) -> Citation:
        title, year = self._title("A study of the", work), 1950 + work % 75
        url = f"https://www.site{work % 50_000}.example/papers/{work}"
        return Citation(
            uid=f"author-{work}__{year + (self._random.random() < 0.05)}__study",
            work_id=hashlib.sha256(url.encode()).hexdigest()[:32],
            raw=f"{{{{cite journal |last=Author |first={work} |title={title} |year={year} |url={url}}}}}",
            template="Cite journal",
            type="article-journal",
            title=title,
            authors=(Name("Author", str(work)),),
            year=year,
            container=self._title("Journal", work % 100_000),
            url=url,
            identifiers={"doi": f"10.1000/{work}"},
            uses=1,
        )

    def _article(self, page_id: int, number: int) -> Article:
        targets = [self._target() for _ in range(LINKS)]
        works = {self._popular(20 * ARTICLES * CITATIONS) for _ in range(CITATIONS)}
        while len(works) < CITATIONS:
            works.add(max(works) + 1)
        paragraphs = [
            Block("paragraph", " ".join(self._random.choices(self._words, k=100))) for _ in range(4)
        ]
        return Article(
            title=self._title("Article", number),
            page_id=page_id,
            language="en",
            disambiguation=number % 25 == 0,
            wikitext_bytes=6_000,
            parts=[Part("", 0, paragraphs)],
            categories=self._categories(5),
            infoboxes=[Infobox("Infobox settlement", {f"field{n}": targets[n] for n in range(8)})],
            link_columns=LinkColumns(
                targets, [0] * LINKS, [name.lower() for name in targets], ["text"] * LINKS
            ),
            external_links=[ExternalLink(f"https://example.org/{number}", "home")],
            citations=[self._citation(work) for work in sorted(works)],
            ref_census=RefCensus(CITATIONS, CITATIONS, cite_calls=CITATIONS),
            templates=[TemplateCount("Cite journal", "citation", "ok", CITATIONS)],
        )

    def row(self, stream: int) -> Row[Article]:
        pages = ARTICLES + REDIRECTS + CATEGORIES
        ids = iter(range(1 + stream * pages, 1 + (stream + 1) * pages))
        articles = [self._article(next(ids), stream * ARTICLES + n) for n in range(ARTICLES)]
        for n in range(CATEGORIES):
            title = self._title("Category:Villages", stream * CATEGORIES + n)
            articles.append(Article(title, next(ids), CATEGORY, categories=self._categories(2)))
        redirects = [
            Redirect(next(ids), 0, self._title("Redirect", stream * REDIRECTS + n), self._target())
            for n in range(REDIRECTS)
        ]
        counts = Counts(pages, ARTICLES, CATEGORIES, redirects=REDIRECTS, wikitext_bytes=6_000 * ARTICLES)
        return Row(stream, counts, articles, redirects, [])

    def write(self, run: Path) -> None:
        run.mkdir()
        site = Site("en", "Synthetic", "synthetic")
        create_store(run, StoreInfo([DumpFile("none", 0, "")], site, Options("none"), "none", self.streams))
        with closing(StoreWriter(run)) as writer:
            writer.add(seal(self.row(stream)) for stream in range(self.streams))


def ratio(dump: Path, workers: int, scratch: Path) -> None:
    run = scratch / "run"
    parse = measure("run", dump, "-o", run, "--no-release", "--workers", workers)
    export = measure("export", "release", run, "--workers", workers)
    print(f"parse   {parse}\nrelease {export}")
    print(f"release / parse: {export.wall / parse.wall:.2f} wall, {export.cpu / parse.cpu:.2f} CPU")


def scale(links: int, workers: int, scratch: Path) -> None:
    for size in (links // 4, links // 2, links):
        with tempfile.TemporaryDirectory(dir=scratch) as folder:
            run = Path(folder, "run")
            SyntheticWiki(size).write(run)
            cost = measure("export", "release", run, "--workers", workers, watch_memory=True)
        print(
            f"{size:>11,} links {size // 10:>10,} citations {cost} {cost.megabytes:6,.0f} MB "
            f"{cost.cpu / size * 1e6:5.1f} s CPU for a million links",
            flush=True,
        )


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    cli.add_argument("benchmark", choices=["ratio", "scale"])
    cli.add_argument("dump", type=Path, nargs="?")
    cli.add_argument("--links", type=int, default=20_000_000)
    cli.add_argument("--workers", type=int, default=2)
    options = cli.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if options.benchmark == "scale":
            scale(options.links, options.workers, Path(scratch))
        elif options.dump:
            ratio(options.dump, options.workers, Path(scratch))
        else:
            cli.error("ratio needs a dump")


if __name__ == "__main__":
    main()
