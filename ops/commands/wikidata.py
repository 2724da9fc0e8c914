"""`wikidata`: index Wikidata's JSON dump for `run --wikidata`."""

from pathlib import Path
from typing import Annotated

import typer

from wikiparsed.logs import log, printable

app = typer.Typer()


@app.command()
def wikidata(
    dumps: Annotated[
        list[Path], typer.Argument(metavar="DUMP", help="Wikidata's JSON dump, whole or filtered.")
    ],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="The index to make.")],
    wiki: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="Keep only what this wiki, such as ptwiki, needs. May be repeated."
        ),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=1024, metavar="N", help="Processes. Default: one a core.")
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")] = False,
) -> None:
    """Index Wikidata's dump, for `run --wikidata`. Repeat the command to resume."""
    from wikiparsed.ops.progress import showing_progress
    from wikiparsed.storage.wikidata.build import build_index, label_languages

    wikis = {name: label_languages(name) for name in wiki or []}
    try:
        with showing_progress() as report:
            summary = build_index(dumps, output, wikis, overwrite=overwrite, workers=workers, report=report)
    except KeyboardInterrupt:
        log.warning("stopped; repeat the command to resume", output=str(output))
        raise
    print(f"entities  {summary.whole:,} whole, {summary.brief:,} by their labels alone")
    for name, pages in summary.pages.items():
        print(f"pages     {pages:,} of {name}")
    print(f"index     {printable(str(output))} ({output.stat().st_size:,} bytes)")
