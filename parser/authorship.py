"""How much of a page's prose its templates wrote."""

import re
from typing import Final

from wikiparsed.parser.record.blocks import Part
from wikiparsed.parser.record.marks import SEPARATOR

_SAMPLES, _SHORTEST_STEP = 20, 80
_PHRASE: Final = re.compile(r"[^\W\d_] ?" * 10)  # a repeated group is much slower


def marked_prose(parts: list[Part]) -> str:
    """The paragraphs and list items before the closing sections."""
    blocks = (block for part in parts if not part.closing for block in part.blocks)
    return SEPARATOR.join([block.text for block in blocks if block.kind in ("paragraph", "item")])


def template_percent(parts: list[Part], wikitext: str) -> int:
    """An estimate, from phrases at even steps: those that are not in the page's own wikitext."""
    prose = marked_prose(parts)
    step = max(_SHORTEST_STEP, len(prose) // _SAMPLES + 1)
    sampled = foreign = reached = 0
    for start in range(0, len(prose), step):
        if phrase := _PHRASE.search(prose, start, start + step):
            # The first letter may be that of a link's target, which the wiki raises.
            words = phrase[0][1:].rstrip()
            found = wikitext.find(words, reached)
            sampled += 1
            foreign += found < 0 and words not in wikitext
            reached = max(reached, found)
    return 100 * foreign // max(1, sampled)
