"""From a wiki's name to a published dataset: `download`, `tokens` and `publish`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from wikiparsed.logs import log, printable
from wikiparsed.ops.commands.options import AsJson
from wikiparsed.ops.extras import require_hub_extra

app = typer.Typer()


class SourceChoice(StrEnum):
    EXPORT = "export"
    MULTISTREAM = "multistream"


@app.command()
def download(
    wiki: Annotated[
        str, typer.Argument(metavar="WIKI", help="A database name such as ptwiki, or a language code.")
    ],
    date: Annotated[
        str | None,
        typer.Option(metavar="YYYYMMDD", help="The dump's date.", show_default="the newest finished"),
    ] = None,
    source: Annotated[
        SourceChoice | None,
        typer.Option(help="Content File Exports, or the older dumps.", show_default="whichever is newer"),
    ] = None,
    page_props: Annotated[
        bool, typer.Option("--page-props", help="Also fetch the table of each page's Wikidata id.")
    ] = False,
    connections: Annotated[
        int, typer.Option(min=1, max=8, metavar="N", help="Files at a time. Wikimedia allows 3.")
    ] = 3,
    mirror: Annotated[
        str, typer.Option(metavar="URL", envvar="WIKIPARSED_MIRROR", help="The server to fetch from.")
    ] = "https://dumps.wikimedia.org",
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder to save in.")] = Path(),
    contact: Annotated[
        str,
        typer.Option(
            envvar="WIKIPARSED_CONTACT",
            help="Your email or web address, which Wikimedia asks of downloaders.",
        ),
    ] = "",
) -> None:
    """Fetch and verify a wiki's newest complete dump, and print its files. Repeat it to resume."""
    from wikiparsed.ops.download import download
    from wikiparsed.ops.mirror import Mirror
    from wikiparsed.ops.progress import showing_progress

    with showing_progress() as report:
        dumps = download(
            wiki,
            date,
            Mirror(mirror, contact),
            output,
            lambda done, size: report("download", done >> 20, size >> 20, "MiB"),
            source=source.value if source else None,
            page_props=page_props,
            connections=connections,
        )
    print(*dumps, sep="\n")


@app.command()
def tokens(
    file: Annotated[
        Path,
        typer.Argument(metavar="PATH", help="An export's file or folder; - for JSONL on standard input."),
    ],
    tokenizer: Annotated[
        str, typer.Option(metavar="NAME", help="A model on the Hub, a tokenizer.json, or a folder with one.")
    ] = "Qwen/Qwen3-0.6B",
    column: Annotated[str, typer.Option(help="The column to count.")] = "text",
    as_json: AsJson = False,
) -> None:
    """Count the tokens in an export."""
    require_hub_extra("tokens")
    import msgspec

    from wikiparsed.ops.tokens import count_tokens

    count = count_tokens(file, tokenizer, column)
    if as_json:
        print(msgspec.json.encode(count).decode())
    else:
        print(
            f"{count.tokens} tokens in {count.documents} documents of {count.characters} characters, "
            f"by {printable(count.tokenizer)}"
        )


@app.command()
def publish(
    release: Annotated[
        Path, typer.Argument(metavar="PATH", help="A release, or an export's file or folder.")
    ],
    repo: Annotated[str, typer.Option(metavar="OWNER/NAME", help="The dataset on the Hugging Face Hub.")],
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Verify and list the files; send nothing.")
    ] = False,
    private: Annotated[bool, typer.Option("--private", help="Make the dataset private.")] = False,
    card: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Your own card for an export.")
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace the files of an existing dataset.")
    ] = False,
    partial: Annotated[
        bool, typer.Option("--partial", help="Publish the export of an incomplete run.")
    ] = False,
) -> None:
    """Verify a release or an export, and publish it with its card on the Hugging Face Hub."""
    require_hub_extra("publish")
    from wikiparsed.ops.publish import check_name, publish, verified_uploads

    check_name(repo)
    uploads = verified_uploads(release, card, partial=partial)
    size = sum(upload.size for upload in uploads)
    if dry_run:
        for upload in uploads:
            print(f"{upload.size:>15,}  {upload.name}")
        print(f"dry run: {len(uploads)} verified files of {size:,} bytes would go to {repo}")
    else:
        log.info("publishing", repo=repo, files=len(uploads), bytes=size)
        print(publish(uploads, repo, private=private, overwrite=overwrite))
