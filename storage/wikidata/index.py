"""The index's format, and the reading of what a run holds of Wikidata."""

import sqlite3
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from typing import Any

import zstandard
from msgspec import Raw, Struct, json

from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.parser.wikidata.entities import ENTITY_ID, PageItem, Terms
from wikiparsed.storage.database import PAGE_PROPS_FILE, WIKIDATA_FILE
from wikiparsed.storage.dump.containers import check_readable
from wikiparsed.storage.info import Options

FORMAT = 1
# Rows are appended in the dump's order and indexed at the end. Where a key recurs, the later row wins.
SCHEMA = """
CREATE TABLE IF NOT EXISTS about (json TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS entities (key INTEGER NOT NULL, terms BLOB NOT NULL, statements BLOB);
CREATE TABLE IF NOT EXISTS names (scope TEXT NOT NULL, name TEXT NOT NULL, key INTEGER NOT NULL);
"""
INDEXES = {"entities_by_key": "entities (key)", "names_by_name": "names (scope, name)"}
# What nearly every entity repeats. Part of the format: rows are compressed against it.
DICTIONARY = zstandard.ZstdCompressionDict(
    rb'{"labels":{"en":{"language":"en","value":""},"mul":{"language":"mul","value":""}},"descriptions":{"en":'
    rb'{"language":"en","value":"Wikimedia category"}},"aliases":{"en":[{"language":"en","value":""}]},'
    rb'"sitelinks":{"enwiki":{"site":"enwiki","title":"Category:","badges":[]}},"is_brief":true}'
    rb'{"P31":[{"mainsnak":{"snaktype":"value","property":"P31","datavalue":{"value":{"entity-type":"item",'
    rb'"numeric-id":5,"id":"Q5"},"type":"wikibase-entityid"},"datatype":"wikibase-item"},"type":"statement",'
    rb'"qualifiers":{"P585":[{"snaktype":"value","property":"P585","hash":"","datavalue":{"value":{"time":'
    rb'"+2020-01-01T00:00:00Z","timezone":0,"before":0,"after":0,"precision":11,"calendarmodel":'
    rb'"http:\/\/www.wikidata.org\/entity\/Q1985727"},"type":"time"},"datatype":"time"}]},"qualifiers-order":'
    rb'["P585"],"id":"Q","rank":"normal","references":[{"hash":"","snaks":{"P854":[{"snaktype":"value",'
    rb'"property":"P854","datavalue":{"value":"https:\/\/","type":"string"},"datatype":"external-id"}]},'
    rb'"snaks-order":["P143"]}]},{"value":{"amount":"+1","unit":"1"},"type":"quantity"},"datatype":"quantity"}'
    rb'{"value":{"latitude":0,"longitude":0,"altitude":null,"precision":0.0001,"globe":""},"type":'
    rb'"globecoordinate"},"datatype":"globe-coordinate"},{"text":"","language":"en"},"type":"monolingualtext"',
    zstandard.DICT_TYPE_RAWCONTENT,
)
_CACHED_TERMS, _CACHED_STATEMENTS = 512, 32
_TERMS, _STATEMENTS = json.Decoder(Terms), json.Decoder(dict[str, Raw])


class About(Struct, frozen=True):
    format: int
    identity: str  # of the inputs and the wikis
    wikis: list[str]  # empty where everything was kept


def key_of(entity_id: str) -> int:
    number = int(entity_id[1:])
    return number if entity_id[0] == "Q" else -number


def id_of(key: int) -> str:
    return f"Q{key}" if key > 0 else f"P{-key}"


def label_scope(language: str) -> str:
    """`names` holds titles under a wiki's name, and the labels of properties under this."""
    return f"label:{language}"


def open_frozen(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(
        f"{path.absolute().as_uri()}?mode=ro&immutable=1", uri=True, check_same_thread=False
    )


def read_about(path: Path) -> About:
    check_readable(path)
    try:
        with closing(open_frozen(path)) as database:
            [(written,)] = database.execute("SELECT json FROM about")
        about = json.decode(written, type=About)
    except (sqlite3.DatabaseError, ValueError):
        raise UnusableInputError(
            f"{path} is not a whole Wikidata index; make one from the JSON dump with `wikiparsectl wikidata`"
        ) from None
    if about.format != FORMAT:
        raise UnusableInputError(f"{path} is an index of another version; make it again")
    return about


class WikidataFiles:
    """The parser's `Wikidata`, from those of a run's two files that its options name."""

    def __init__(self, folder: Path, options: Options) -> None:
        self._folder = folder
        self._is_given = {PAGE_PROPS_FILE: options.page_props, WIKIDATA_FILE: options.wikidata}
        self._databases: dict[str, sqlite3.Connection] = {}
        self._decompressor = zstandard.ZstdDecompressor(DICTIONARY)
        self._terms = lru_cache(_CACHED_TERMS)(self._read_terms)
        self._statements = lru_cache(_CACHED_STATEMENTS)(self._read_statements)

    def close(self) -> None:
        for database in self._databases.values():
            database.close()

    def item_of_page(self, page_id: int) -> PageItem | None:
        if key := self._ask(PAGE_PROPS_FILE, "SELECT key FROM pages WHERE page_id = ?", page_id):
            badges = self._ask(
                PAGE_PROPS_FILE, "SELECT group_concat(id) FROM badges WHERE page_id = ?", page_id
            )
            return PageItem(id_of(key), sorted(badges.split(",")) if badges else [])
        # The table says nothing of a page that was made after it.
        last = self._ask(PAGE_PROPS_FILE, "SELECT page_id FROM last_page")
        return PageItem("", []) if last and 0 < page_id <= last else None

    def item_of_title(self, wiki: str, title: str) -> str | None:
        query = "SELECT key FROM names WHERE scope = ? AND name = ? ORDER BY rowid DESC LIMIT 1"
        key = self._ask(WIKIDATA_FILE, query, wiki, title)
        return id_of(key) if key else None

    def property_named(self, language: str, label: str) -> str | None:
        return self.item_of_title(label_scope(language), label)

    def terms(self, entity_id: str) -> Terms | None:
        return self._terms(entity_id)

    def statements(self, entity_id: str) -> dict[str, Raw] | None:
        return self._statements(entity_id)

    def _read_terms(self, entity_id: str) -> Terms | None:
        written = self._column("terms", entity_id)
        return _TERMS.decode(written) if written else None

    def _read_statements(self, entity_id: str) -> dict[str, Raw] | None:
        written = self._column("statements", entity_id)
        return _STATEMENTS.decode(written) if written else None

    def _column(self, column: str, entity_id: str) -> bytes | None:
        if not ENTITY_ID.fullmatch(entity_id):
            return None
        query = f"SELECT {column} FROM entities WHERE key = ? ORDER BY rowid DESC LIMIT 1"
        packed = self._ask(WIKIDATA_FILE, query, key_of(entity_id))
        try:
            return self._decompressor.decompress(packed) if packed else None
        except zstandard.ZstdError as error:
            raise self._damaged(WIKIDATA_FILE, error) from error

    def _ask(self, name: str, query: str, *values: object) -> Any:
        if not self._is_given[name]:
            return None
        try:
            if name not in self._databases:
                self._databases[name] = open_frozen(self._folder / name)
            row = self._databases[name].execute(query, values).fetchone()
        except sqlite3.DatabaseError as error:
            raise self._damaged(name, error) from error
        return row and row[0]

    def _damaged(self, name: str, error: Exception) -> WikiparsedError:
        return WikiparsedError(
            f"{self._folder / name} is missing or damaged ({error}); delete it and repeat the run"
        )


def open_wikidata(folder: Path, options: Options) -> WikidataFiles | None:
    return WikidataFiles(folder, options) if options.page_props or options.wikidata else None
