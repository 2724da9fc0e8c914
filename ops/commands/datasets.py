"""`export articles`, `export chunks` and `diff`: data sets, and what changes in them from month to month."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wikiparsed.errors import UnusableInputError
from wikiparsed.ops.commands.export_options import (
    STDOUT,
    Disambiguation,
    Exporting,
    Filters,
    RowOutput,
)
from wikiparsed.ops.commands.exporting import reading, summarise, summarise_changes
from wikiparsed.ops.commands.groups import grouped
from wikiparsed.ops.commands.options import RunFolder
from wikiparsed.ops.extras import require_hub_extra

if TYPE_CHECKING:
    from wikiparsed.storage.exports.budget import Budget
    from wikiparsed.storage.exports.page_rows import PageRows
    from wikiparsed.storage.exports.selection import Source

app = typer.Typer()
export = typer.Typer()

Exact = Annotated[
    bool,
    typer.Option(
        "--exact", help="With --since, also replace rows that differ in no more than revision or place."
    ),
]
_MAX_CHARS = 1500


@export.command()
@grouped
def articles(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN", help="A run folder for each wiki.")],
    rows: RowOutput,
    since: Annotated[
        list[Path] | None,
        typer.Option(metavar="OLD", help="Write only what differs from this earlier run. One for each wiki."),
    ] = None,
    exact: Exact = False,
    include_disambiguation: Disambiguation = False,
    *,
    filters: Filters,
    how: Exporting,
) -> None:
    """A row for each article of one wiki or many: Markdown, facts, and signals to filter on."""
    from wikiparsed.storage.exports.articles import ArticleRows

    _export(ArticleRows(), runs, since or [], exact, rows, reading(filters, how, include_disambiguation), how)


@export.command()
@grouped
def chunks(
    run: RunFolder,
    rows: RowOutput,
    max_chars: Annotated[
        int | None,
        typer.Option(
            min=20, max=10**8, help="The longest that a chunk's text may be.", show_default=str(_MAX_CHARS)
        ),
    ] = None,
    max_tokens: Annotated[
        int | None, typer.Option(min=32, max=10**8, help="The most tokens in a chunk, with its context.")
    ] = None,
    tokenizer: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="A model on the Hub, a tokenizer.json, or a folder with one."),
    ] = None,
    overlap: Annotated[
        int, typer.Option(min=0, help="Tokens or characters to repeat from the chunk before.")
    ] = 0,
    since: Annotated[
        Path | None, typer.Option(metavar="OLD", help="Write only what differs from this earlier run.")
    ] = None,
    exact: Exact = False,
    include_disambiguation: Disambiguation = False,
    *,
    filters: Filters,
    how: Exporting,
) -> None:
    """Passages for retrieval, each with its context and its own citations."""
    from wikiparsed.storage.exports.chunks import ChunkRows

    maker = ChunkRows(_budget(max_chars, max_tokens, tokenizer, overlap))
    _export(
        maker,
        [run],
        [since] if since else [],
        exact,
        rows,
        reading(filters, how, include_disambiguation),
        how,
    )


@app.command()
@grouped
def diff(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="The earlier run's folder.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="A later run of the same wiki.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", help="A .jsonl file; - for standard output.")
    ] = STDOUT,
    *,
    filters: Filters,
    how: Exporting,
) -> None:
    """List the pages that were added, changed, moved or removed, as JSON lines."""
    from wikiparsed.storage.exports.diff import write_diff

    with reading(filters, how, disambiguation=True) as source:
        counts = write_diff(
            source(old, compared=True), source(new, compared=True), output, overwrite=how.overwrite
        )
    summarise_changes(output, counts)


def _budget(max_chars: int | None, max_tokens: int | None, tokenizer: str | None, overlap: int) -> "Budget":
    from wikiparsed.storage.exports.budget import Budget

    if max_chars and max_tokens:
        raise UnusableInputError("--max-chars and --max-tokens are two budgets; give one")
    if (max_tokens is None) != (tokenizer is None):
        raise UnusableInputError(
            "--max-tokens and --tokenizer go together; name your embedding model and its limit"
        )
    limit = max_tokens or max_chars or _MAX_CHARS
    if overlap > limit // 2:
        raise UnusableInputError(f"--overlap is {overlap}; it may be half of the budget, {limit // 2}")
    if tokenizer is None:
        return Budget(limit, overlap)
    require_hub_extra("--max-tokens")
    from wikiparsed.ops.tokens import load_tokenizer, token_count

    count = partial(token_count, load_tokenizer(tokenizer))
    return Budget(limit, overlap, count, special_tokens=count("", special=True))


def _export(
    maker: "PageRows",
    runs: list[Path],
    since: list[Path],
    exact: bool,
    rows: RowOutput,
    sources: AbstractContextManager[Callable[..., "Source"]],
    how: Exporting,
) -> None:
    from wikiparsed.storage.exports.changes import export_changes
    from wikiparsed.storage.exports.page_rows import export_rows

    if exact and not since:
        raise UnusableInputError("--exact is for --since; name the earlier run")
    to = rows.destination(how)
    with sources as source:
        new = [source(run, compared=bool(since)) for run in runs]
        if since:
            counts = export_changes(
                maker, [source(run, compared=True) for run in since], new, to, exact=exact
            )
        else:
            counters, total = export_rows(maker, new, to)
    if since:
        summarise_changes(to.path, counts)
    else:
        summarise(to.path, counters, **{maker.export: total})
