"""The small file beside an export that says where it came from, for its dataset card and its check."""

import hashlib
import re
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

import msgspec

from wikiparsed.parser.wiki import Site
from wikiparsed.storage.output import new_file, refuse_existing
from wikiparsed.storage.store import Store

Export = Literal["text", "chunks", "articles"]

# Not named .json, which `datasets` and others would take for data.
RECEIPTS = "export.receipt"


def wiki_name(site: Site) -> str:
    """The database's name, fit to name a folder and a configuration."""
    name = site.dbname or urlsplit(site.base).hostname or f"{site.language}wiki"
    return re.sub("[^a-z0-9]+", "_", name.lower()[:100]).strip("_") or "wiki"


class Receipt(msgspec.Struct):
    export: Export
    rows: int
    sha256: str
    partial: bool
    dump: list[str]
    site: Site
    changes: bool = False  # made with --since
    caveats: list[str] = []

    @property
    def wiki(self) -> str:
        return wiki_name(self.site)


def receipt_path(path: Path) -> Path:
    return path.with_name(f"{path.name}.receipt")


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_receipt(path: Path) -> Receipt | None:
    try:
        return msgspec.json.decode(receipt_path(path).read_bytes(), type=Receipt)
    except (FileNotFoundError, msgspec.DecodeError):
        return None


def check_receipt(path: Path, *, overwrite: bool) -> None:
    """Refuse, before any work is done, a file of the user's where the receipt will go."""
    place = receipt_path(path)
    refuse_existing(place, read_receipt(path) is None and place.exists(), overwrite)


def make_receipt(run: Path, export: Export, changes: bool) -> Receipt:
    """For rows that are yet to be written."""
    with Store(run) as store:
        dump = [file.name for file in store.info.dump]
        return Receipt(export, 0, "", not store.complete, dump, store.info.site, changes, _caveats(store))


def _caveats(store: Store) -> list[str]:
    options = store.info.options
    caveats = {
        store.info.not_whole: store.info.not_whole,
        "Sample: the run was limited to the start of the dump.": options.max_pages or options.max_streams,
        "The run is in store format 1, which has no Wikidata ids, gaps, hidden categories or inline tags.": (
            store.info.format_version == 1
        ),
    }
    return [caveat for caveat, holds in caveats.items() if holds]


def write_receipt(path: Path, receipt: Receipt) -> None:
    with new_file(receipt_path(path), overwrite=True) as file:
        file.write(msgspec.json.encode(receipt) + b"\n")


def read_receipts(folder: Path) -> list[Receipt]:
    """One for each wiki; none where the folder is no export."""
    try:
        return msgspec.json.decode((folder / RECEIPTS).read_bytes(), type=list[Receipt])
    except (OSError, msgspec.DecodeError):
        return []


def write_receipts(folder: Path, receipts: list[Receipt]) -> None:
    (folder / RECEIPTS).write_bytes(msgspec.json.encode(receipts) + b"\n")
