"""`query`, and the exports that need the whole graph."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from wikiparsed.ops.commands.export_options import Exporting
from wikiparsed.ops.commands.groups import grouped
from wikiparsed.ops.commands.options import RunFolder

app = typer.Typer()
export = typer.Typer()

OutputFolder = Annotated[Path, typer.Option("--output", "-o", help="The folder to write.")]


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"
    JSONL = "jsonl"


def _require_utf8(*arguments: str) -> None:
    """Raises the error that the entry point explains, where DuckDB would raise one of its own."""
    "".join(arguments).encode()


@app.command("query")
def query_release(
    run: Annotated[Path, typer.Argument(metavar="RUN", help="A run's folder, or a release.")],
    sql: Annotated[str, typer.Argument(metavar="SQL", help="A query in DuckDB's SQL; try SHOW TABLES.")],
    output_format: Annotated[Format, typer.Option("--format", help="How to print the rows.")] = Format.TABLE,
    as_csv: Annotated[bool, typer.Option("--csv", help="Short for --format csv.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Short for --format json.")] = False,
) -> None:
    """Run SQL over the tables of a release."""
    from wikiparsed.storage.release.query import query
    from wikiparsed.storage.release.results import WRITERS

    _require_utf8(sql)
    write = WRITERS[Format.JSON if as_json else Format.CSV if as_csv else output_format]
    with query(run, sql) as (columns, rows):
        write(sys.stdout, columns, rows)


@export.command("release")
@grouped
def export_release(
    run: RunFolder,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The folder to write.", show_default="RUN/release")
    ] = None,
    memory_mib: Annotated[
        int | None,
        typer.Option(min=256, metavar="N", help="Memory for the joins. Default: a quarter of the host's."),
    ] = None,
    *,
    how: Exporting,
) -> None:
    """Parquet tables of the text, citations and graph, with a dataset card and a report."""
    from wikiparsed.storage.release import build_release

    print(
        build_release(run, output, how.partial, how.workers, overwrite=how.overwrite, memory_mib=memory_mib)
    )


@export.command("slice")
@grouped
def export_field(
    run: RunFolder,
    output: OutputFolder,
    category: Annotated[list[str], typer.Option("--category", "--seed", help="A seed category; repeat it.")],
    depth: Annotated[int, typer.Option(min=0, help="Levels of subcategories to follow.")] = 2,
    exclude: Annotated[
        list[str] | None, typer.Option(help="A category not to enter, whose own articles are left out.")
    ] = None,
    exclude_matching: Annotated[
        list[str] | None, typer.Option(help="Exclude every category whose name holds this text.")
    ] = None,
    exclude_cohort: Annotated[
        list[str] | None, typer.Option(help="Leave out a cohort's articles, unless they are protected.")
    ] = None,
    audit: Annotated[int, typer.Option(min=0, max=10**9, help="Articles in the audit sample.")] = 100,
    *,
    how: Exporting,
) -> None:
    """One field's articles and references, from seed categories."""
    from wikiparsed.storage.release.slice import Criteria, export_slice

    _require_utf8(*exclude_matching or ())
    criteria = Criteria(category, depth, exclude or [], exclude_matching or [], exclude_cohort or [], audit)
    chosen = export_slice(
        run, output, criteria, partial=how.partial, overwrite=how.overwrite, workers=how.workers
    )
    print(
        f"{output}: {chosen.tables['articles']:,} articles and {chosen.tables['refs']:,} citations "
        f"from {chosen.categories:,} categories; {chosen.left_out:,} articles excluded"
    )


@export.command("wikiprep")
@grouped
def export_prepared(run: RunFolder, output: OutputFolder, how: Exporting) -> None:
    """The files that WikiPrep writes: pages, anchor text, the category hierarchy and counts."""
    from wikiparsed.storage.release.wikiprep import export_wikiprep

    pages = export_wikiprep(run, output, partial=how.partial, overwrite=how.overwrite, workers=how.workers)
    print(f"{output}: {pages:,} pages")
