"""The settings of Wikimedia's wikis that no dump holds, as scripts/gather_sites.py gathered them."""

import re
from functools import cache

import msgspec
from msgspec import Raw, Struct

from wikiparsed.parser.datafiles import DATA

_FAMILIES = "wikipedia|wiktionary|wiki(?:books|news|quote|source|versity|voyage)"
_DBNAME = re.compile(rf"(\w+?)({_FAMILIES}|wiki)")
_EDITION = re.compile(rf"([\w-]+)\.({_FAMILIES})\.org")
_WIKIMEDIA = re.compile(rf"(?:.+\.)?(?:{_FAMILIES}|wikimedia|wikidata|mediawiki)\.org")


class Settings(Struct, frozen=True):
    """The defaults are MediaWiki's."""

    dbname: str = ""
    family: str = ""  # wikipedia, wikibooks...
    prefix: str = ""  # of its address, and of links to it from its family
    language: str = ""
    content_namespaces: frozenset[int] = frozenset([0])
    main_has_subpages: bool = False
    aliases: dict[str, int] = {}  # of namespaces


class _File(Struct):
    interwiki: frozenset[str]
    wikis: dict[str, Raw]


@cache
def _file() -> _File:
    return msgspec.json.decode((DATA / "wiki" / "sites.json").read_bytes(), type=_File)


def is_wikimedia(host: str) -> bool:
    return _WIKIMEDIA.fullmatch(host) is not None


def wikimedia_prefixes() -> frozenset[str]:
    """Interwiki prefixes, other than languages, that all of Wikimedia's wikis know."""
    return _file().interwiki


@cache
def by_database(dbname: str) -> Settings | None:
    named = _DBNAME.fullmatch(dbname)
    if not named or dbname not in _file().wikis:
        return None
    own = msgspec.json.decode(_file().wikis[dbname], type=Settings)
    prefix, family = named[1].replace("_", "-"), "wikipedia" if named[2] == "wiki" else named[2]
    aliases = own.aliases | {family.title(): 4, f"{family.title()} talk": 5}
    return msgspec.structs.replace(
        own, dbname=dbname, family=family, prefix=prefix, language=own.language or prefix, aliases=aliases
    )


@cache
def by_code(code: str, family: str = "wikipedia") -> Settings | None:
    """A family's wiki with this prefix or, failing that, in this language: `no` and `nb` give nowiki."""
    if found := by_database(code.replace("-", "_") + family.removesuffix("pedia")):
        return found
    wikis = filter(None, map(by_database, _file().wikis))
    return next((wiki for wiki in wikis if (wiki.family, wiki.language) == (family, code)), None)


def settings_of(dbname: str, host: str) -> Settings:
    """Anyone may name a database `enwiki`, so the address decides where the dump gives one."""
    if edition := _EDITION.fullmatch(host):
        return by_code(edition[1], edition[2]) or Settings()
    return (None if host else by_database(dbname)) or Settings(main_has_subpages=host.endswith(".fandom.com"))
