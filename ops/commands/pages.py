"""One page at a time: `show` and `parse`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from wikiparsed.errors import UnusableInputError
from wikiparsed.logs import printable
from wikiparsed.ops.commands.export_options import Profile
from wikiparsed.ops.commands.options import RunFolder

app = typer.Typer()


@app.command()
def show(
    run: RunFolder,
    title: Annotated[
        str, typer.Argument(metavar="TITLE", help="A page's title or address. Redirects are followed.")
    ],
    profile: Profile = "corpus",
) -> None:
    """Print one article of a run as Markdown with frontmatter."""
    from wikiparsed.run import open_run

    with open_run(run) as opened:
        _print_page(opened.article(title, profile).serialize())


@app.command()
def parse(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE|-",
            exists=True,
            dir_okay=False,
            allow_dash=True,
            help="Wikitext; - for standard input.",
        ),
    ],
    profile: Profile = "corpus",
    language: Annotated[str | None, typer.Option(help="The wiki's language code.", show_default="en")] = None,
    title: Annotated[str, typer.Option(help="The page's title.")] = "",
    run: Annotated[Path | None, typer.Option(help="A run whose language and templates to use.")] = None,
) -> None:
    """Print one page of wikitext as Markdown with frontmatter."""
    from wikiparsed.ops.textfiles import read_wikitext
    from wikiparsed.parse import parse_article
    from wikiparsed.parser.wiki import Wiki

    if run and language:
        raise UnusableInputError("a run has its own language; give --run or --language, not both")
    if run:
        from wikiparsed.storage.store import Store

        with Store(run) as store:
            wiki = store.wiki()
    else:
        wiki = Wiki(language or "en")
    _print_page(parse_article(read_wikitext(file), title=title, profile=profile, wiki=wiki).serialize())


def _print_page(text: str) -> None:
    if sys.stdout.isatty():
        text = "\n".join(printable(line.expandtabs()) for line in text.split("\n"))
    sys.stdout.write(text)
