"""Lines of Wikidata's JSON dump in; rows of the index out. This is the work that is shared among cores."""

import re
from array import array
from functools import cached_property
from typing import Any

import zstandard
from msgspec import UNSET, DecodeError, Raw, Struct, defstruct, json, msgpack

from wikiparsed.parser.wikidata.entities import ENTITY_ID, Term
from wikiparsed.storage.wikidata.index import DICTIONARY, key_of, label_scope

_NONE = Raw(b"{}")
_LEVEL = 1
# Items as values, then as units, calendars and globes.
_MENTIONS = re.compile(rb'numeric-id": ?(\d{1,9})\b'), re.compile(rb'/Q(\d{1,9})"')
_OF_A_UNIT = b'"P5061"', b'"P2370"'  # a unit's symbol and its size in SI, which modules read


class _Entity(Struct, gc=False):
    id: str
    type: str
    datatype: str = ""
    labels: Raw = _NONE
    descriptions: Raw = _NONE
    aliases: Raw = _NONE
    sitelinks: Raw = _NONE
    claims: Raw = _NONE


class _Title(Struct, gc=False):
    title: str


class Sifted(Struct, gc=False):
    lines: int = 0
    entities: int = 0
    rows: list[tuple[int, bytes, bytes]] = []
    names: list[tuple[str, str, int]] = []
    mentioned: bytes = b""  # the items that `rows` name, as an array
    briefs: bytes = b""  # the other items' terms, which are kept only if some row names them
    is_closed: bool = False  # the last line is the `]` that ends a whole dump
    problem: str = ""  # with the last of `lines`


_ENTITY = json.Decoder(_Entity)
_TITLES, _LABELS = json.Decoder(dict[str, _Title]), json.Decoder(dict[str, Term])


def _picker(keys: list[str]) -> "json.Decoder[Any]":
    """Decodes these keys of an object, and makes no Python object for the others."""
    names = {f"key{number}": key for number, key in enumerate(keys)}
    fields: list[Any] = [(name, Raw, UNSET) for name in names]
    return json.Decoder(defstruct("Picked", fields, rename=names, gc=False))


def _object(value: Raw) -> Raw:
    """Older dumps write an empty object as `[]`."""
    return value if len(value) > 2 else _NONE


class Sieve:
    def __init__(self, wikis: list[str], languages: list[str]) -> None:
        self._wikis, self._languages = wikis, languages

    @cached_property
    def _pickers(self) -> "tuple[json.Decoder[Any], json.Decoder[Any]]":
        return _picker(self._wikis), _picker(self._languages)

    @cached_property
    def _compressor(self) -> zstandard.ZstdCompressor:
        return zstandard.ZstdCompressor(_LEVEL, DICTIONARY, write_checksum=True)

    def __call__(self, batch: bytes) -> Sifted:
        sifted, mentioned = Sifted(), set[bytes]()
        briefs: list[tuple[int, bytes]] = []
        for padded in batch.removesuffix(b"\n").split(b"\n"):
            sifted.lines += 1
            if not (line := padded.lstrip(b"[, \t").rstrip(b", \t\r")):
                continue
            sifted.is_closed = line.endswith(b"]")
            if line := line.removesuffix(b"]"):
                try:
                    self._add(line, sifted, mentioned, briefs)
                except (DecodeError, UnicodeDecodeError) as error:
                    return Sifted(sifted.lines, sifted.entities, problem=str(error))
        sifted.mentioned = array("I", map(int, mentioned)).tobytes()
        sifted.briefs = zstandard.compress(msgpack.encode(briefs), _LEVEL)
        return sifted

    def _add(
        self, line: bytes, sifted: Sifted, mentioned: set[bytes], briefs: list[tuple[int, bytes]]
    ) -> None:
        entity = _ENTITY.decode(line)
        sifted.entities += 1
        if not ENTITY_ID.fullmatch(entity.id):  # lexemes and media
            return
        key, sitelinks = key_of(entity.id), _object(entity.sitelinks)
        if self._wikis:
            sitelinks = Raw(json.encode(self._pickers[0].decode(sitelinks)))
            if key > 0 and len(sitelinks) == 2 and not any(map(line.__contains__, _OF_A_UNIT)):
                briefs.append((key, self._brief(entity)))
                return
            for pattern in _MENTIONS:
                mentioned.update(pattern.findall(entity.claims))
        sifted.names += [(wiki, link.title, key) for wiki, link in _TITLES.decode(sitelinks).items()]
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
        sifted.rows.append((key, compress(json.encode(terms)), compress(_object(entity.claims))))

    def _brief(self, entity: _Entity) -> bytes:
        pick = self._pickers[1].decode
        labels, descriptions = pick(_object(entity.labels)), pick(_object(entity.descriptions))
        return json.encode({"labels": labels, "descriptions": descriptions, "is_brief": True})

    def rows_of(self, briefs: bytes, wanted: bytearray) -> list[tuple[int, bytes]]:
        """Those of a batch's briefs whose bits are set."""
        return [
            (key, self._compressor.compress(terms))
            for key, terms in msgpack.decode(zstandard.decompress(briefs))
            if key >> 3 < len(wanted) and wanted[key >> 3] >> (key & 7) & 1
        ]
