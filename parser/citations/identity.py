"""Which work a record is (`work_id`), and what to call it (`uid`)."""

import re
import unicodedata
from hashlib import blake2s

from wikiparsed.parser.citations.identifiers import Scheme, isbn13, schemes
from wikiparsed.parser.citations.urls import Address, page_key, split_url
from wikiparsed.parser.record.citations import Citation
from wikiparsed.parser.unicode import normalized

_NAME_LENGTH, _WORD_LENGTH, _TITLE_WORDS, _SUFFIX_LENGTH = 40, 24, 6, 8
_APOSTROPHES = b"'"
_ASCII_WORDS = bytes(ord(chr(code).lower()) if chr(code).isalnum() else 32 for code in range(128)).ljust(256)
_BEYOND_PUNCTUATION = re.compile(r"[^\x00-\xa0\u2010-\u2027]")
_ACCENTS = re.compile(r"[\u0300-\u036f](?<=[a-z].)[\u0300-\u036f]*+")
_WORD = re.compile(r"[^\W_]+")
_PUNCTUATION = re.compile(r"""[\s.,:;!?'"‘’“”„«»()\[\]\-‐‑–—]+""")
_WHOLE_BOOK_DOI = re.compile(r"97[89](?:-?\d){10}(?:\.\d{3}\.\d{4})?$")
_DATED_BY_DAY = ("article-newspaper", "article-magazine", "broadcast", "speech", "interview")


def words(text: str) -> list[str]:
    """Lower-case letters and digits of any script, which is all that pandoc is sure to take in a key."""
    if not text.isascii():
        text = text.replace("’", "")
        if _BEYOND_PUNCTUATION.search(text):
            text = _ACCENTS.sub("", normalized("NFKD", text).casefold())
            if _BEYOND_PUNCTUATION.search(text):
                # A vowel sign is no letter to pandoc, but neither does it end a word.
                text = normalized("NFC", text.replace("'", "").replace("ʼ", ""))
                signs = {ord(sign): None for sign in set(text) if unicodedata.category(sign)[0] == "M"}
                return _WORD.findall(text.translate(signs))
    return text.encode("ascii", "replace").translate(_ASCII_WORDS, _APOSTROPHES).decode().split()


def base_uid(uid: str) -> str:
    """A UID without the suffix that set it apart from another work's."""
    return "__".join(uid.split("__")[:3])


def distinct_uid(uid: str, work_id: str) -> str:
    """The UID of a work that shares `uid` with another."""
    return f"{base_uid(uid)}__{work_id[:_SUFFIX_LENGTH]}"


def identify(citation: Citation, scope: str = "") -> None:
    """Complete a record: the identifier in its address, its status, `work_id` and `uid`.

    `scope` sets apart a record that says too little to be compared with those of other pages.
    """
    address = split_url(citation.url) if citation.url else None
    scheme = schemes().read_url(address, citation) if address else None
    key = _identifier_key(citation) if citation.identifiers else ""
    if not key:
        key = _address_key(citation, address, scheme) if address else _description_key(citation, scope)
    if citation.url and not address:
        citation.reasons += ("invalid_url",)
    if not citation.title:
        citation.reasons += ("no_title",)
    if citation.reasons:
        citation.parse_status = "suspect"
    citation.work_id = blake2s(key.encode("utf-8", "replace"), digest_size=10).hexdigest()
    citation.uid = make_uid(citation, address)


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


def comparable(text: str) -> str:
    """Text without its case, quotation marks and stops. `C` and `C++` stay apart."""
    return _PUNCTUATION.sub(" ", normalized("NFKC", text).casefold()).strip()


def _part(citation: Citation) -> str:
    """What tells this work from the others between the same covers."""
    is_part = citation.chapter or (citation.container and citation.type != "book")
    return comparable(citation.title) if is_part else ""


def _identifier_key(citation: Citation) -> str:
    identifiers = citation.identifiers
    if doi := identifiers.get("doi"):
        return f"doi\n{doi}\n{comparable(citation.chapter) if _WHOLE_BOOK_DOI.search(doi) else ''}"
    for name in ("pmid", "arxiv"):
        if name in identifiers:
            return f"{name}\n{identifiers[name]}"
    if "isbn" in identifiers and "invalid_isbn" not in citation.reasons:
        return f"isbn\n{isbn13(identifiers['isbn'])}\n{_part(citation)}"
    return ""


def _address_key(citation: Citation, address: Address, scheme: Scheme | None) -> str:
    if scheme is not None and scheme.paged:
        return f"{scheme.name}\n{citation.identifiers[scheme.name]}\n{_part(citation)}"
    page = page_key(address)
    # A site's front page stands in for anything that was once on the site.
    part = citation.title if page == address.host else citation.chapter
    return f"url\n{page}\n{part and comparable(part)}"


def _description_key(citation: Citation, scope: str) -> str:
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
