"""Who brought a work out, and which spellings and domains are one publisher's."""

import re
from functools import cache, lru_cache

from msgspec import Struct
from publicsuffixlist import PublicSuffixList

from wikiparsed.parser.citations.dialect import dialect
from wikiparsed.parser.citations.spelling import spells, words
from wikiparsed.parser.record.citations import Citation

_HOST = re.compile(r"(?:[^\W_][\w-]{0,62}+\.){1,8}[^\W\d_][\w-]{1,23}")
_PERIODICAL = ("article-newspaper", "article-magazine", "article-journal", "webpage", "post-weblog", "post")
_LONGEST_NAME = 300


class StagedOutlet(Struct, gc=False):
    outlet: str
    spelling: str  # equal for names that differ only in case, punctuation or "The"
    domain: str | None  # of its citations, where the name spells it
    is_name: bool  # and not a host
    citations: int


@cache
def _suffixes() -> PublicSuffixList:
    return PublicSuffixList()  # the copy in the package; nothing is fetched


@lru_cache(50_000)
def registered_domain(host: str) -> str:
    """`bbc.co.uk` of `news.bbc.co.uk`. A numeric address, or a suffix such as `gov.uk`, stays as it is."""
    host = host.rpartition("@")[2]
    host = host.partition("]")[0] + "]" if host.startswith("[") else host.partition(":")[0].rstrip(".")
    return (_HOST.fullmatch(host) and _suffixes().privatesuffix(host)) or host


def outlet_of(citation: Citation, domain: str) -> str:
    periodical = citation.container if citation.type in _PERIODICAL else ""
    return (periodical or citation.publisher or citation.container or domain)[:_LONGEST_NAME]


def staged_outlet(outlet: str, domain: str, citations: int) -> StagedOutlet:
    if _HOST.fullmatch(outlet):
        own = registered_domain(outlet.lower().removeprefix("www."))
        return StagedOutlet(outlet, own, own, False, citations)
    name, (articles, optional) = words(outlet), _minor_words()
    spelling = " ".join(name[1:] if len(name) > 1 and name[0] in articles else name) or outlet
    is_own = domain and spells([*articles, *name], domain.partition(".")[0], optional)
    return StagedOutlet(outlet, spelling, domain if is_own else None, True, citations)


@cache
def _minor_words() -> tuple[list[str], frozenset[str]]:
    known = dialect().words
    return known["article"], frozenset([*known["article"], *known["legal_form"], *known["not_in_domain"]])
