"""`export text`, `markdown`, `chunks` and `csl`."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wikiparsed.logs import log, printable
from wikiparsed.ops.commands.export_options import Disambiguation, Exporting, Filters, Profile
from wikiparsed.ops.commands.groups import grouped
from wikiparsed.ops.commands.options import RunFolder

if TYPE_CHECKING:
    from wikiparsed.storage.exports.selection import Counters, Source

export = typer.Typer()

RecordsFile = Annotated[
    Path, typer.Option("--output", "-o", help="A .jsonl or .parquet file; - for JSONL on standard output.")
]
STDOUT = Path("-")


@export.command()
@grouped
def text(
    run: RunFolder,
    output: RecordsFile = STDOUT,
    keep_lists: Annotated[bool, typer.Option("--keep-lists", help="Keep list items, one a line.")] = False,
    include_disambiguation: Disambiguation = False,
    include_redirects: Annotated[
        bool,
        typer.Option(
            "--include-redirects/--skip-redirects", help="Write redirects, with the target as text."
        ),
    ] = False,
    min_section_chars: Annotated[int, typer.Option(min=0, help="Leave out sections shorter than this.")] = 0,
    max_pages: Annotated[int | None, typer.Option(min=1, help="Stop after writing this many pages.")] = None,
    dedupe: Annotated[bool, typer.Option("--dedupe", help="Of identical texts, keep the first.")] = False,
    *,
    filters: Filters,
    how: Exporting,
) -> None:
    """Plain text, a record for each page, as JSONL or Parquet."""
    from wikiparsed.storage.exports.text import TextOptions, export_text

    options = TextOptions(keep_lists, min_section_chars, max_pages, dedupe)
    with _source(run, filters, how, include_disambiguation, include_redirects) as source:
        counters = export_text(source, output, options, overwrite=how.overwrite)
    _summarise(output, counters)


@export.command()
@grouped
def markdown(
    run: RunFolder,
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder to write.")],
    profile: Profile = "corpus",
    *,
    filters: Filters,
    how: Exporting,
) -> None:
    """A folder of articles, categories and citations. Repeat it to resume."""
    from wikiparsed.parser.article import ArticleProfile
    from wikiparsed.storage.exports.markdown import export_markdown

    with _source(run, filters, how, disambiguation=True) as source:
        counters, categories = export_markdown(
            source, output, ArticleProfile(profile), overwrite=how.overwrite
        )
    _summarise(output, counters, categories=categories)


@export.command()
@grouped
def chunks(
    run: RunFolder,
    output: RecordsFile = STDOUT,
    max_chars: Annotated[
        int, typer.Option(min=20, max=10**8, help="The longest that a chunk's text may be.")
    ] = 1500,
    include_disambiguation: Disambiguation = False,
    *,
    filters: Filters,
    how: Exporting,
) -> None:
    """Passages for retrieval, each with its headings and its own citations."""
    from wikiparsed.storage.exports.chunks import export_chunks

    with _source(run, filters, how, include_disambiguation) as source:
        counters, total = export_chunks(source, output, max_chars, overwrite=how.overwrite)
    _summarise(output, counters, chunks=total)


@export.command()
@grouped
def csl(
    run: RunFolder,
    output: Annotated[
        Path, typer.Option("--output", "-o", help="A .json file; - for standard output.")
    ] = STDOUT,
    *,
    filters: Filters,
    how: Exporting,
) -> None:
    """The works cited by the whole run, or by one article (--title), as CSL-JSON."""
    from wikiparsed.storage.exports.bibliography import export_csl

    with _source(run, filters, how, disambiguation=True) as source:
        counters, works = export_csl(source, output, overwrite=how.overwrite)
    _summarise(output, counters, works=works)


@contextmanager
def _source(
    run: Path, filters: Filters, how: Exporting, disambiguation: bool, redirects: bool = False
) -> Iterator["Source"]:
    from msgspec.structs import replace

    from wikiparsed.ops.progress import showing_progress
    from wikiparsed.ops.textfiles import read_lines
    from wikiparsed.storage.exports.selection import Selection, select

    asked = Selection(
        titles=frozenset(filters.title) if filters.title else None,
        categories=frozenset(filters.category or ()),
        cohorts=frozenset(filters.cohort or ()),
        min_citations=filters.min_citations,
        include_disambiguation=disambiguation,
        include_non_main=filters.include_non_main,
        include_redirects=redirects,
    )
    listed = read_lines(filters.titles) if filters.titles else None
    source = select(run, asked, partial=how.partial, listed=listed)
    with ExitStack() as stack:
        # The bar's thread starts with the first result: before that it would keep workers from being forked.
        report = cache(lambda: stack.enter_context(showing_progress()))
        yield replace(
            source, workers=how.workers, progress=lambda done, of: report()("export", done, of, "streams")
        )


def _summarise(output: Path, counters: "Counters", **made: int) -> None:
    from msgspec.structs import asdict

    from wikiparsed.storage.output import is_stream

    if not counters.written:
        log.warning("no page was written; the counts say why")
    if is_stream(output):
        log.info("exported", **made, seen=counters.seen, **asdict(counters))
        return
    counts = made | {"pages seen": counters.seen, "pages written": counters.written}
    counts |= {
        f"skipped {name.replace('_', '-')}": n for name, n in asdict(counters).items() if name != "written"
    }
    print(f"wrote {printable(str(output))}")
    for name, count in counts.items():
        print(f"  {name + ':':<24}{count:>10}")
