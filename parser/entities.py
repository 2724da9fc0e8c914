"""Character references as MediaWiki reads them: unlike in a browser, a wrong one stays as written."""

import re
from html.entities import html5
from typing import Final

ENTITY: Final = re.compile(r"&(?:([^\W\d_]\w{1,31};)|#0*([0-9]{1,7});|#[xX]0*([0-9A-Fa-f]{1,6});)")
_MEDIAWIKI_NAMES: Final = {"רלמ;": "\u200f", "رلم;": "\u200f"}  # &rlm; in Hebrew and Arabic letters


def entity_text(match: re.Match[str]) -> str:
    name, decimal, hexadecimal = match.groups()
    if name:
        return html5.get(name) or _MEDIAWIKI_NAMES.get(name, match[0])
    code = int(decimal) if decimal else int(hexadecimal, 16)
    allowed = (
        code in (0x9, 0xA)
        or 0x20 <= code <= 0x7E
        or 0xA0 <= code <= 0xD7FF
        or 0xE000 <= code <= 0xFFFD
        or 0x10000 <= code <= 0x10FFFF
    )
    return chr(code) if allowed else match[0]


def decode_entities(text: str) -> str:
    return ENTITY.sub(entity_text, text)
