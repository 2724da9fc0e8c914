"""Arguments and options that several commands share."""

import os
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

if TYPE_CHECKING:
    from wikiparsed.actors.job import Job


class ExpandChoice(StrEnum):
    READER = "reader"
    ALL = "all"
    NONE = "none"


def _use_config(path: Path | None) -> None:
    if path is not None:
        from wikiparsed.config import CONFIG_VARIABLE

        os.environ[CONFIG_VARIABLE] = str(path)


def _count(name: str, help: str) -> object:
    return Option(name, min=1, metavar="N", help=help)


ConfigFile = Annotated[
    Path | None,
    Option("--config", metavar="FILE", is_eager=True, callback=_use_config, help="The configuration file."),
]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
RunFolder = Annotated[Path, Argument(metavar="RUN", help="A run folder.")]

OutputRun = Annotated[Path, Option("-o", "--output", metavar="RUN", help="The run folder to make or resume.")]
MinFreeGib = Annotated[
    float | None,
    Option(
        "--min-free-gib", min=0, metavar="G", help="Write nothing while less is free. Default: as configured."
    ),
]
NoRelease = Annotated[bool, Option("--no-release", help="Stop at the store; build no Parquet release.")]


@dataclass(frozen=True)
class JobOptions:
    """What `run` and `submit` both take."""

    dumps: Annotated[
        list[Path], Argument(metavar="DUMP", help="A dump, its part files, or a folder of them.")
    ]
    output: OutputRun
    index: Annotated[
        Path | None,
        Option("--index", metavar="FILE", help="A multistream dump's index, if it is not beside it."),
    ] = None
    expand: Annotated[
        ExpandChoice, Option("--expand", help="Which of the dump's own templates to expand.")
    ] = ExpandChoice.READER
    max_pages: Annotated[int | None, _count("--max-pages", "Stop after the first N articles.")] = None
    max_streams: Annotated[
        int | None, _count("--max-streams", "Stop after the first N streams of about 100 pages.")
    ] = None
    max_attempts: Annotated[int, _count("--max-attempts", "Mark a stream as failed after N attempts.")] = 3
    include_non_main: Annotated[
        bool, Option("--include-non-main", help="Parse every namespace, not only articles and categories.")
    ] = False
    language: Annotated[
        str | None, Option("--language", metavar="L", help="The wiki's language, where its dump is wrong.")
    ] = None
    page_props: Annotated[
        Path | None,
        Option("--page-props", metavar="FILE", help="The wiki's page_props.sql.gz, for Wikidata ids."),
    ] = None
    wikidata: Annotated[
        Path | None, Option("--wikidata", metavar="FILE", help="An index from `wikiparsectl wikidata`.")
    ] = None
    min_free_gib: MinFreeGib = None
    no_release: NoRelease = False

    def job(self) -> "Job":
        """Without `min_free_gib`, whose default is in the configuration of the host that writes."""
        from wikiparsed.actors.job import Job
        from wikiparsed.parser.wiki import Wiki
        from wikiparsed.storage.info import Options
        from wikiparsed.storage.wikidata.supply import identities, page_props_among

        language = None if self.language is None else Wiki(self.language).site.language
        page_props = self.page_props or page_props_among(self.dumps)
        files = [str(path.absolute()) if path else None for path in (page_props, self.wikidata)]
        return Job(
            dumps=list(map(str, self.dumps)),
            run=str(self.output),
            index=str(self.index) if self.index else None,
            options=Options(
                self.expand.value,
                self.include_non_main,
                self.max_pages,
                self.max_streams,
                language,
                *identities(*files),
            ),
            page_props=files[0],
            wikidata=files[1],
            max_attempts=self.max_attempts,
            release=not self.no_release,
        )
