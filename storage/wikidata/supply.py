"""Put what a job was given of Wikidata in its run folder, where the parsers of every driver find it."""

import os
import shutil
from pathlib import Path

from wikiparsed.errors import UnusableInputError
from wikiparsed.parser.wiki import Site, Wiki
from wikiparsed.parser.wikidata.pages import site_id
from wikiparsed.storage.database import PAGE_PROPS_FILE, STORE_FILE, WIKIDATA_FILE
from wikiparsed.storage.info import Options, identify
from wikiparsed.storage.output import new_path
from wikiparsed.storage.wikidata.index import read_about
from wikiparsed.storage.wikidata.page_props import check_page_props, import_page_props


def page_props_among(dumps: list[Path]) -> Path | None:
    """The table that `download --page-props` left in a folder of dump files."""
    tables = [table for folder in dumps if folder.is_dir() for table in folder.glob("*-page_props.sql.gz")]
    return tables[0] if len(tables) == 1 else None


def identities(table: str | None, index: str | None) -> tuple[str | None, str | None]:
    """Refuses a file that is not what its option takes."""
    if table:
        check_page_props(Path(table))
    return table and identify(Path(table)).fingerprint[:16], index and read_about(Path(index)).identity


def check_same_wiki(site: Site, table: str | None, index: str | None) -> None:
    if not (table or index):
        return
    name = site_id(Wiki(site=site))
    if table:
        check_page_props(Path(table), name)
    wikis = read_about(Path(index)).wikis if index else []
    if wikis and name not in wikis:
        mend = f"make it again with --wiki {name}" if name else "this dump names no wiki"
        raise UnusableInputError(f"{index} holds the items of {', '.join(wikis)} only; {mend}")


def supply_wikidata(run: Path, options: Options, table: str | None, index: str | None) -> None:
    if identities(table, index) != (options.page_props, options.wikidata):
        raise UnusableInputError("the file of --wikidata or --page-props has changed; repeat the command")
    held = run / WIKIDATA_FILE
    if index and held.exists() and read_about(held).identity != options.wikidata:
        raise UnusableInputError(f"{held} is not the index that --wikidata names; move it away")
    if not (run / STORE_FILE).exists():  # a job that never began may have left another
        (run / PAGE_PROPS_FILE).unlink(missing_ok=True)
    if table and not (run / PAGE_PROPS_FILE).exists():
        import_page_props(Path(table), run / PAGE_PROPS_FILE)
    if index and not held.exists():
        link_or_copy(Path(index), held)


def link_or_copy(source: Path, target: Path) -> None:
    """An index is never changed in place, so a hard link is as good as a copy."""
    try:
        os.link(source.resolve(), target)
    except OSError:
        with new_path(target, overwrite=True) as draft:
            shutil.copyfile(source, draft)
