"""External links, in brackets and bare."""

import re
from typing import Final
from urllib.parse import quote

from wikiparsed.parser.entities import decode_entities
from wikiparsed.parser.record.marks import END, LABEL, LINK, SEPARATOR, URL

# MediaWiki's $wgUrlProtocols. `javascript:` and `data:` are not among them, so they stay text.
_WITH_SLASHES: Final = "https?|ftps?|git|gopher|ircs?|mms|nntp|redis|sftp|ssh|svn|telnet|worldwind"
_WITHOUT_SLASHES: Final = "bitcoin|geo|magnet|mailto|matrix|news|sips?|sms|tel|urn|xmpp"
PROTOCOL: Final = f"(?:{_WITH_SLASHES})://|(?:{_WITHOUT_SLASHES}):|//"

_ANGLE_ENTITY: Final = "lt|gt|#x0*3[CcEe]|#0*6[02]"
_SPACE_ENTITY: Final = "nbsp|#x0*[Aa]0|#0*160"  # it ends a bare address, but not one in brackets
_IPV6_HOST: Final = r"\[[0-9a-fA-F:.]++\]"


def _rest(ending_entity: str) -> str:
    return rf'(?:{_IPV6_HOST}|(?=[^\[]))(?:[^\[\]<>"\x00-\x20\x7f\s\ufffd&]++|&(?!(?:{ending_entity});))*+'


_BRACKETED: Final = re.compile(
    rf"\[((?i:{PROTOCOL})(?=[^\s\]]){_rest(_ANGLE_ENTITY)})[^\S\n]*+([^\]\n{SEPARATOR}]*+)(\])?"
)
# The scheme is looked for only once `://` is found, which is many times faster.
_BARE: Final = re.compile(f"://{_rest(f'{_ANGLE_ENTITY}|{_SPACE_ENTITY}')}")
_SCHEME: Final = re.compile(rf"\b(?:{_WITH_SLASHES})$", re.IGNORECASE)
_LONGEST_SCHEME: Final = len("worldwind")
_UNSAFE: Final = re.compile(r'[\[\]<>"|\s]')
_ENTITY_END: Final = re.compile(r"&#?\w{1,32}$")


def read_urls(text: str) -> str:
    if "[" in text:
        text = _BRACKETED.sub(_bracketed, text)
    return _bare(text) if "://" in text else text


def _bracketed(match: re.Match[str]) -> str:
    address, label, bracket = match.groups()
    if not bracket:
        return match[0]
    if address.startswith("//"):
        address = f"https:{address}"
    # Links do not nest: as in a browser, the outer one ends where the inner one starts.
    label, link, rest = label.partition(LINK)
    return f"{URL}{_encoded(address)}{LABEL}{label}{END}{link}{rest}"


def _bare(text: str) -> str:
    out, done, seen, linked = [], 0, 0, False
    for match in _BARE.finditer(text):
        at = match.start()
        opened, closed = max(text.rfind(URL, seen, at), text.rfind(LINK, seen, at)), text.rfind(END, seen, at)
        linked, seen = linked if opened == closed else opened > closed, at
        scheme = None if linked else _SCHEME.search(text, max(done, at - _LONGEST_SCHEME), at)
        if not scheme:
            continue
        address = _without_punctuation(scheme[0] + match[0])
        if len(address) > len(scheme[0]) + len("://"):
            out += [text[done : scheme.start()], URL, _encoded(address), LABEL, _encoded(address), END]
            done = scheme.start() + len(address)
    return "".join(out) + text[done:]


def _encoded(address: str) -> str:
    """Entities are decoded later; what they would then put in an address is percent-encoded now."""
    if ";" not in address and "|" not in address:
        return address
    return _UNSAFE.sub(lambda match: quote(match[0]), decode_entities(address)).replace("&", "&amp;")


def _without_punctuation(address: str) -> str:
    kept = address.rstrip(",;.:!?" if "(" in address else ",;.:!?)")
    ends_in_entity = address[len(kept) : len(kept) + 1] == ";" and _ENTITY_END.search(kept[-40:])
    return kept + ";" if ends_in_entity else kept
