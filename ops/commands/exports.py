"""`export text`, `markdown` and `csl`."""

from pathlib import Path
from typing import Annotated

import typer

from wikiparsed.ops.commands.export_options import (
    STDOUT,
    Disambiguation,
    Exporting,
    Filters,
    Profile,
    RowOutput,
)
from wikiparsed.ops.commands.exporting import reading, summarise
from wikiparsed.ops.commands.groups import grouped
from wikiparsed.ops.commands.options import RunFolder

export = typer.Typer()


@export.command()
@grouped
def text(
    run: RunFolder,
    rows: RowOutput,
    keep_lists: Annotated[
        bool, typer.Option("--keep-lists/--drop-lists", help="Keep list items, one a line.")
    ] = True,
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

    to = rows.destination(how)
    options = TextOptions(keep_lists, min_section_chars, max_pages, dedupe)
    with reading(filters, how, include_disambiguation, include_redirects) as source:
        counters = export_text(source(run), to, options)
    summarise(to.path, counters)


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

    with reading(filters, how, disambiguation=True) as source:
        counters, categories = export_markdown(
            source(run), output, ArticleProfile(profile), overwrite=how.overwrite
        )
    summarise(output, counters, categories=categories)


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

    with reading(filters, how, disambiguation=True) as source:
        counters, works = export_csl(source(run), output, overwrite=how.overwrite)
    summarise(output, counters, works=works)
