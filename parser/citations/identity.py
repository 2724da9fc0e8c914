"""Which work a record is (`work_id`), and what to call it (`uid`)."""

import re
from hashlib import blake2s
from typing import Final

from wikiparsed.parser.citations.identifiers import isbn13, schemes
from wikiparsed.parser.citations.spelling import comparable, words
from wikiparsed.parser.citations.urls import Address, page_key, split_url
from wikiparsed.parser.record.citations import Citation

# The kinds of key, the surest first. An exact one names one work. The others name a book or a page
# on the web, which may hold several, so there the title counts too.
EXACT_KINDS: Final = (
    "doi",
    "pmid",
    "arxiv",
    "pmc",
    "bibcode",
    "jstor",
    "s2cid",
    "biorxiv",
    "medrxiv",
    "ssrn",
)
_KINDS: Final = (*EXACT_KINDS, "book_doi", "isbn", "google_books", "internet_archive", "oclc", "url")
RANKS: Final = {kind: rank for rank, kind in enumerate(_KINDS)}

_NAME_LENGTH, _WORD_LENGTH, _TITLE_WORDS, _SUFFIX_LENGTH = 40, 24, 6, 8
_WHOLE_BOOK_DOI: Final = re.compile(r"97[89](?:-?\d){10}(?:\.\d{3}\.\d{4})?$")
_DATED_BY_DAY: Final = ("article-newspaper", "article-magazine", "broadcast", "speech", "interview")


def base_uid(uid: str) -> str:
    """A UID without the suffix that set it apart from another work's."""
    return "__".join(uid.split("__")[:3])


def distinct_uid(uid: str, work_id: str) -> str:
    """The UID of a work that shares `uid` with another."""
    return f"{base_uid(uid)}__{work_id[:_SUFFIX_LENGTH]}"


def identify(citation: Citation, scope: str = "") -> list[str]:
    """Complete a record: the identifier in its address, its status, `work_id` and `uid`. Returns its keys.

    `scope` sets apart a record that says too little to be compared with those of other pages.
    """
    address = split_url(citation.url) if citation.url else None
    if address:
        schemes().read_url(address, citation)
    elif citation.url:
        citation.reasons += ("invalid_url",)
    if not citation.title:
        citation.reasons += ("no_title",)
    if citation.reasons:
        citation.parse_status = "suspect"
    keys = work_keys(citation, address)
    if not keys:
        name = _description(citation, scope)
    elif keys[0].startswith(EXACT_KINDS):
        name = keys[0]
    else:
        name = keys[0] + comparable(citation.title)
    citation.work_id = blake2s(name.encode("utf-8", "replace"), digest_size=10).hexdigest()
    citation.uid = make_uid(citation, address)
    return keys


def work_keys(citation: Citation, address: Address | None) -> list[str]:
    """What a record may share with others of its work, the surest first. Each starts with its kind."""
    keys = _identifier_keys(citation) if citation.identifiers else []
    if address:
        page = page_key(address)
        # A site's front page stands in for anything that was once on the site.
        part = citation.title if page == address.host else citation.chapter
        keys.append(f"url\n{page}\n{part and comparable(part)}")
    return keys


def rank(key: str) -> int:
    return RANKS.get(key.partition("\n")[0], len(RANKS))


def _identifier_keys(citation: Citation) -> list[str]:
    keys = []
    for scheme, value in citation.identifiers.items():
        if scheme == "doi":
            is_book = _WHOLE_BOOK_DOI.search(value)
            keys.append(f"book_doi\n{value}\n{_part(citation)}" if is_book else f"doi\n{value}\n")
        elif scheme in EXACT_KINDS:
            keys.append(f"{scheme}\n{value}")
        elif scheme in RANKS and f"invalid_{scheme}" not in citation.reasons:
            keys.append(f"{scheme}\n{isbn13(value) if scheme == 'isbn' else value}\n{_part(citation)}")
    return sorted(keys, key=rank) if len(keys) > 1 else keys


def _part(citation: Citation) -> str:
    """What tells this work from the others between the same covers."""
    is_part = citation.chapter or (citation.container and citation.type != "book")
    return f"{comparable(citation.title)}\n" if is_part else ""


def make_uid(citation: Citation, address: Address | None) -> str:
    names = citation.authors or citation.editors
    title = words(citation.title[: 30 if names else 70]) or words(address.path[:200] if address else "")
    if not title:
        title = words(" ".join(citation.identifiers.values())[:200]) or ["untitled"]
    if names:
        name = names[0]
        source = name.literal or f"{name.family} {name.given}"
        what = title[0][:_WORD_LENGTH]
    else:
        source = citation.publisher or citation.container or citation.authority
        source = source or (address.host if address else "")
        what = "-".join(title[:_TITLE_WORDS])[: 2 * _WORD_LENGTH].rstrip("-")
    who = "-".join(words(source[:60]))[:_NAME_LENGTH].rstrip("-") or "anonymous"
    return f"{who}__{str(citation.year or 0).zfill(4)}__{what}"


def _description(citation: Citation, scope: str) -> str:
    names = citation.authors or citation.editors
    author = f"{names[0].given} {names[0].family}{names[0].literal}" if names else ""
    facts = [citation.title, str(citation.year), author, citation.container, citation.number]
    if citation.type == "book" or not (names and citation.title):
        facts.append(citation.volume)
    if not names or citation.type in _DATED_BY_DAY:
        # "Obituaries" is another work each day, and "Annual report" for each publisher.
        facts += [f"{citation.month} {citation.day}", citation.issue, citation.authority]
        facts.append("" if citation.container else citation.publisher)
    if not citation.title:
        by_name = schemes().by_name
        own = sorted(
            f"{name} {value}" for name, value in citation.identifiers.items() if not by_name[name].shared
        )
        if own:
            return own[0]
        facts += [citation.pages, citation.url]
    return "\n".join(["text", scope, *[fact and comparable(fact) for fact in facts]])
