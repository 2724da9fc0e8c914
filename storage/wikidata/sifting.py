"""Lines of Wikidata's JSON dump in; rows of the index out. This is the work that is shared among cores."""

import re
from array import array
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import zstandard
from msgspec import UNSET, DecodeError, Raw, Struct, defstruct, json, msgpack

from wikiparsed.parser.wikidata.entities import ENTITY_ID, Term
from wikiparsed.storage.wikidata.index import DICTIONARY, key_of, label_scope

_NONE = Raw(b"{}")
_FILTERED_OUT = Raw()
_LEVEL = 1
# Items as values, then as units, calendars and globes.
_MENTIONS = re.compile(rb'numeric-id": ?(\d{1,9})\b'), re.compile(rb'/Q(\d{1,9})"')
_OF_A_UNIT = ["P5061", "P2370"]  # a unit's symbol and its size in SI, which modules read


class _Entity(Struct, gc=False):
    id: str
    datatype: str = ""
    labels: Raw = _NONE
    descriptions: Raw = _NONE
    aliases: Raw = _NONE
    sitelinks: Raw = _NONE
    claims: Raw = _FILTERED_OUT


class _Title(Struct, gc=False):
    title: str


class Sifted(Struct, gc=False):
    lines: int = 0
    entities: int = 0
    rows: list[tuple[int, bytes, bytes | None]] = []
    names: list[tuple[str, str, int]] = []
    mentioned: bytes = b""  # the items that `rows` name, as an array
    briefs: bytes = b""  # the other items' terms, which are kept only if some row names them
    is_closed: bool = False  # the last line is the `]` that ends a whole dump
    problem: str = ""  # with the last of `lines`


_ENTITY = json.Decoder(_Entity)
_TITLES, _LABELS = json.Decoder(dict[str, _Title]), json.Decoder(dict[str, Term])


def _picked(keys: list[str]) -> Any:
    """A type that decodes these keys of an object, and makes no Python object for the others."""
    names = {f"key{number}": key for number, key in enumerate(keys)}
    fields: list[Any] = [(name, Raw, UNSET) for name in names]
    return defstruct("Picked", fields, rename=names, gc=False) | list[None]


def _holds_any(picked: object) -> bool:
    return len(json.encode(picked)) > 2


def _lines(batch: bytes) -> Iterator[memoryview]:
    """Without the list's opening bracket and commas, and without copying."""
    view, start = memoryview(batch), 0
    while start < len(batch):
        following = batch.find(b"\n", start) + 1 or len(batch)
        end = following
        while end > start and batch[end - 1] in b"[, \t\r\n":
            end -= 1
        while start < end and batch[start] in b"[, \t":
            start += 1
        yield view[start:end]
        start = following


def _object(value: Raw) -> Raw:
    """Older dumps write an empty object as `[]`."""
    return value if len(value) > 2 else _NONE


class Sieve:
    def __init__(self, wikis: list[str], languages: list[str]) -> None:
        self._wikis, self._languages = wikis, languages

    @cached_property
    def _glance(self) -> "json.Decoder[Any]":
        """Reads in one pass all that is needed of most items."""
        picks = {
            "labels": self._languages,
            "descriptions": self._languages,
            "sitelinks": self._wikis,
            "claims": _OF_A_UNIT,
        }
        parts: list[Any] = [(part, _picked(keys), []) for part, keys in picks.items()]
        return json.Decoder(defstruct("Glance", [("id", str), *parts], gc=False))

    @cached_property
    def _compressor(self) -> zstandard.ZstdCompressor:
        return zstandard.ZstdCompressor(_LEVEL, DICTIONARY, write_checksum=True)

    def __call__(self, batch: bytes) -> Sifted:
        sifted, mentioned = Sifted(), set[bytes]()
        briefs: list[tuple[int, bytes]] = []
        for line in _lines(batch):
            sifted.lines += 1
            if line:
                sifted.is_closed = line[-1] == ord("]")
            if entity := line[:-1] if sifted.is_closed else line:
                try:
                    self._add(entity, sifted, mentioned, briefs)
                except (DecodeError, UnicodeDecodeError) as error:
                    return Sifted(sifted.lines, sifted.entities, problem=str(error))
        sifted.mentioned = array("I", map(int, mentioned)).tobytes()
        sifted.briefs = zstandard.compress(msgpack.encode(briefs), _LEVEL)
        return sifted

    def _add(
        self, line: memoryview, sifted: Sifted, mentioned: set[bytes], briefs: list[tuple[int, bytes]]
    ) -> None:
        first = (self._glance if self._wikis else _ENTITY).decode(line)
        if not ENTITY_ID.fullmatch(first.id):  # lexemes and media
            return
        sifted.entities += 1
        key = key_of(first.id)
        if not self._wikis:
            self._add_whole(key, first, first.sitelinks, sifted)
        elif key < 0 or _holds_any(first.sitelinks) or _holds_any(first.claims):
            entity = _ENTITY.decode(line)
            self._add_whole(key, entity, Raw(json.encode(first.sitelinks)), sifted)
            for pattern in _MENTIONS:
                mentioned.update(pattern.findall(entity.claims))
        else:
            terms = {"labels": first.labels or {}, "descriptions": first.descriptions or {}, "is_brief": True}
            briefs.append((key, json.encode(terms)))

    def _add_whole(self, key: int, entity: _Entity, own_sitelinks: Raw, sifted: Sifted) -> None:
        sifted.names += [
            (wiki, link.title, key) for wiki, link in _TITLES.decode(_object(own_sitelinks)).items()
        ]
        if key < 0:
            labels = _LABELS.decode(_object(entity.labels))
            sifted.names += [(label_scope(code), label.value, key) for code, label in labels.items()]
        terms = {
            "datatype": entity.datatype,
            "labels": _object(entity.labels),
            "descriptions": _object(entity.descriptions),
            "aliases": _object(entity.aliases),
            "sitelinks": _object(entity.sitelinks),
        }
        compress = self._compressor.compress
        statements = compress(_object(entity.claims)) if len(entity.claims) else None
        sifted.rows.append((key, compress(json.encode(terms)), statements))

    def rows_of(self, briefs: bytes, wanted: bytearray) -> list[tuple[int, bytes]]:
        """Those of a batch's briefs whose bits are set."""
        return [
            (key, self._compressor.compress(terms))
            for key, terms in msgpack.decode(zstandard.decompress(briefs))
            if key >> 3 < len(wanted) and wanted[key >> 3] >> (key & 7) & 1
        ]
