"""Options that the commands which read a run share."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Option

if TYPE_CHECKING:
    from wikiparsed.storage.exports.destination import Destination

STDOUT = Path("-")

Profile = Annotated[
    Literal["corpus", "document"],
    Option(help="corpus: clean prose. document: with links, citations and every section."),
]
Disambiguation = Annotated[bool, Option("--include-disambiguation", help="Keep disambiguation pages.")]


@dataclass(frozen=True)
class Exporting:
    """What every export takes."""

    workers: Annotated[
        int | None, Option(min=1, metavar="N", help="Processes to use. Default: every core.")
    ] = None
    partial: Annotated[bool, Option("--partial", help="Export an incomplete run as it stands.")] = False
    overwrite: Annotated[bool, Option("--overwrite", help="Replace what is already at the output path.")] = (
        False
    )


@dataclass(frozen=True)
class RowOutput:
    """Where articles, text and chunks go."""

    output: Annotated[
        Path,
        Option(
            "--output",
            "-o",
            help="A folder of shards; a .parquet, .jsonl, .jsonl.gz or .jsonl.zst file; or -.",
        ),
    ] = STDOUT
    shard_format: Annotated[
        Literal["parquet", "jsonl", "jsonl.gz", "jsonl.zst"] | None,
        Option("--format", help="The format of a folder's shards.", show_default="parquet"),
    ] = None
    shard_mb: Annotated[
        float | None, Option(metavar="MB", help="The size at which a shard is ended.", show_default="500")
    ] = None

    def destination(self, how: Exporting) -> "Destination":
        from wikiparsed.storage.exports.destination import destination

        return destination(self.output, self.shard_format, self.shard_mb, overwrite=how.overwrite)


@dataclass(frozen=True)
class Filters:
    """Which pages to take."""

    include_non_main: Annotated[
        bool, Option("--include-non-main", help="Keep the pages of other namespaces that the run holds.")
    ] = False
    title: Annotated[list[str] | None, Option(help="Only this page, after redirects. May be repeated.")] = (
        None
    )
    titles: Annotated[
        Path | None, Option(exists=True, dir_okay=False, help="Only the pages in this file, a title a line.")
    ] = None
    category: Annotated[
        list[str] | None, Option(help="Only pages directly in this category. May be repeated.")
    ] = None
    cohort: Annotated[list[str] | None, Option(help="Only pages of this cohort. May be repeated.")] = None
    min_citations: Annotated[int, Option(min=0, help="Only pages that cite at least this many works.")] = 0
