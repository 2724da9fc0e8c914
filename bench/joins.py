"""Run the release's joins on synthetic tables of English Wikipedia's shape.

    python bench/joins.py [--share 1] [--memory-mib N] [--workers 2] [--work FOLDER]

At `--share 1` there are 7 million articles, 12 million redirects, 2.5 million categories, 900,000 templates,
45 million citations and 1.5 billion links. Some targets and works are far more popular than others, some
links dangle, and some redirects chain.
"""

import argparse
import resource
import shutil
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from pathlib import Path

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from wikiparsed.parser.language import load_language
from wikiparsed.storage.formats import FORMAT_VERSION
from wikiparsed.storage.release.database import bounded_database, memory_bytes
from wikiparsed.storage.release.extract import RELEASE_STAGING
from wikiparsed.storage.release.joins import write_joined
from wikiparsed.storage.release.parquet import arrow_schema, row_count
from wikiparsed.storage.release.staging import Staged

ARTICLES, ARTICLES_IN_A_PART = 7_000_000, 35_000
LINKS = 215  # in an article
TARGETS = {"Article": 1, "Redirect": 12 / 7, "Absent": 10}  # titles for each article


def macros(articles: int) -> str:
    return f"""
        CREATE MACRO chance(seed) AS hash(seed) / 2 ** 64;
        CREATE MACRO popular(seed, share) AS floor(chance(seed) ** 3 * share * {articles})::BIGINT;
        CREATE MACRO named(kind, number) AS kind || ' of the number ' || number;
        CREATE MACRO some_title(seed) AS CASE
            WHEN seed % 10 < 7 THEN named('Article', popular(seed, 1))
            WHEN seed % 10 < 9 THEN named('Redirect', popular(seed, 12 / 7))
            ELSE named('Absent', popular(seed, 10)) END;
    """


def sources(first: int, end: int) -> dict[str, str]:
    """The rows of the articles from `first` to `end`, and of their share of the other pages."""

    def numbers(for_an_article: float) -> str:
        low, high = int(first * for_an_article), int(end * for_an_article)
        return (
            f"(SELECT range AS n, floor(n / {for_an_article})::BIGINT * 4 AS own FROM range({low}, {high}))"
        )

    page = "own AS page_id, own AS place"
    category = "named('Villages', popular(n, 2.5 / 7))"
    template = "named('Template', popular(n, 0.9 / 7)) AS template"
    return {
        "articles": f"""SELECT {page}, 0 AS ns, named('Article', n) AS title, n % 25 = 0 AS disambiguation,
                               9000 AS wikitext_bytes, 6 AS citations_clean, 0 AS citations_suspect,
                               0 AS citations_failed FROM {numbers(1)}""",
        "pages": f"""SELECT {page}, 0 AS ns, named('Article', n) AS title FROM {numbers(1)}
                     UNION ALL BY NAME
                     SELECT own + 1 AS page_id, own + 1 AS place, 14 AS ns, named('Villages', n) AS category,
                            'Category:' || named('Villages', n) AS title, [{category}] AS parents
                     FROM {numbers(2.5 / 7)}""",
        "redirects": f"""SELECT own + 2 + n % 2 AS page_id, page_id AS place, 0 AS ns, true AS knowable,
                                named('Redirect', n) AS title, some_title(n) AS target
                         FROM {numbers(12 / 7)}""",
        "refs": f"""SELECT own AS page_id, 'author-' || work || '__' || (1999 + (n % 20 = 0)::INT) AS uid,
                           md5(work::TEXT) AS work_id, 'clean' AS parse_status, 1 AS uses, 'article' AS type,
                           named('A long study', work) AS title, 1950 + work % 75 AS year,
                           named('Journal', popular(work, 0.3)) AS container, '10.1000/' || work AS doi,
                           'https://www.site' || work % 50000 || '.example/papers/' || work AS url,
                           container AS outlet
                    FROM (SELECT *, popular(n, 100) AS work FROM {numbers(45 / 7)})""",
        "claims": f"""SELECT own AS page_id, 0 AS section, repeat(named('Words', n), 4) AS sentence,
                             md5(popular(n * 45 // 70, 100)::TEXT) AS work_id FROM {numbers(10)}""",
        # One citation in twenty shares its address with one that has another id.
        "holders": f"""SELECT 'url' || chr(10) || work - (work % 20 = 0)::INT AS key, 14 AS standing,
                              md5(work::TEXT) AS work_id, named('A long study', key) AS title
                       FROM (SELECT popular(n, 100) AS work FROM {numbers(45 / 7)})""",
        "outlets": f"""SELECT named('Journal', journal) AS outlet, outlet AS spelling, true AS is_name,
                              'site' || journal // 2 || '.example' AS domain, 1 AS citations
                       FROM (SELECT popular(popular(n, 100), 0.3) AS journal FROM {numbers(45 / 7)})""",
        "page_categories": f"SELECT own AS page_id, {category} AS category FROM {numbers(12)}",
        "calls": f"SELECT {template}, 'expanded' AS route, 'ok' AS outcome, 3 AS calls FROM {numbers(15)}",
        "callers": f"SELECT {template}, 2 AS articles FROM {numbers(15)}",
        "memberships": f"SELECT {page}, 'place' AS cohort, 0.9 AS confidence FROM {numbers(0.6)}",
    }


def write_links(folder: Path, titles: pa.Array, articles: int, first: int) -> None:
    """As `some_title`, but drawn from a list: spelling out each of so many targets would take far longer."""
    chance = np.random.default_rng(first)
    places = 4 * np.arange(first, min(articles, first + ARTICLES_IN_A_PART))
    size = len(places) * LINKS
    counts = np.array([int(articles * share) for share in TARGETS.values()])
    kinds = np.array([0] * 7 + [1] * 2 + [2])[chance.integers(10, size=size)]
    popular = chance.random(size)
    drawn = (counts.cumsum() - counts)[kinds] + (popular * popular * popular * counts[kinds]).astype(np.int64)
    targets = titles.take(drawn).cast(pa.string())
    listed = partial(pa.ListArray.from_arrays, np.arange(0, size + 1, LINKS, dtype=np.int32))
    columns = [targets, pa.repeat(0, size), targets, pa.repeat("text", size)]
    table = pa.table(
        [places, places, pa.repeat(LINKS, len(places)), *map(listed, columns)],
        schema=arrow_schema(RELEASE_STAGING.tables["links"]),
    )
    path = folder / f"part-{first // ARTICLES_IN_A_PART:05d}.parquet"
    pq.write_table(table, path, 2048, use_dictionary=False, compression="zstd", write_statistics=["page_id"])


def stage(folder: Path, articles: int, workers: int) -> Staged:
    database = duckdb.connect(config={"threads": workers})
    database.execute(macros(articles))
    spelt = [f"SELECT named('{kind}', range) FROM range({int(articles * n)})" for kind, n in TARGETS.items()]
    database.execute("SET arrow_large_buffer_size = true")
    titles = database.sql(" UNION ALL ".join(spelt)).to_arrow_table().column(0).combine_chunks()
    (folder / "links").mkdir(parents=True)
    with ThreadPoolExecutor(workers) as threads:
        firsts = range(0, articles, ARTICLES_IN_A_PART)
        list(threads.map(partial(write_links, folder / "links", titles, articles), firsts))
    for number, first in enumerate(firsts):
        selects = sources(first, min(articles, first + ARTICLES_IN_A_PART))
        for name, row in RELEASE_STAGING.tables.items():
            if name == "links":
                continue
            (folder / name).mkdir(exist_ok=True)
            database.register("shape", arrow_schema(row).empty_table())
            database.execute("CREATE OR REPLACE TABLE part AS FROM shape")
            if name in selects:
                database.execute(f"INSERT INTO part BY NAME {selects[name]}")
            path = folder / name / f"part-{number:05d}.parquet"
            database.execute(f"COPY part TO '{path}' (COMPRESSION zstd, COMPRESSION_LEVEL 1)")
    return Staged(folder, list(RELEASE_STAGING.tables), in_order=True)


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    cli.add_argument("--share", type=float, default=1)
    cli.add_argument("--memory-mib", type=int)
    cli.add_argument("--workers", type=int, default=2)
    cli.add_argument("--work", type=Path, help="a folder on a disk with room")
    options = cli.parse_args()
    with tempfile.TemporaryDirectory(dir=options.work) as name:
        folder = Path(name)
        free = least_free = shutil.disk_usage(folder).free

        def watch_disk(_: float) -> None:
            nonlocal least_free
            least_free = min(least_free, shutil.disk_usage(folder).free)

        with ProcessPoolExecutor(1) as apart:  # so that its memory is not counted
            staged = apart.submit(
                stage, folder / "staged", int(ARTICLES * options.share), options.workers
            ).result()
        wall, cpu = time.perf_counter(), time.process_time()
        with bounded_database(folder, options.workers, options.memory_mib) as database:
            write_joined(
                database, staged, folder / "release", load_language("en"), FORMAT_VERSION, watch_disk
            )
            limit = memory_bytes(database)
        print(
            *(f"{table.name}: {row_count(table):,}" for table in sorted((folder / "release").iterdir())),
            sep="\n",
        )
    print(f"{time.perf_counter() - wall:,.0f} s wall, {time.process_time() - cpu:,.0f} s CPU")
    print(
        f"memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10:,} MiB, limit {limit >> 20:,} MiB"
    )
    print(f"disk: {(free - least_free) / 2**30:,.1f} GiB")


if __name__ == "__main__":
    main()
