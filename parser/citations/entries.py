"""Cite templates that stand outside any ref, which a reader sees written out."""

import re

from wikiparsed.parser.citations.describe import describe
from wikiparsed.parser.record.blocks import Part
from wikiparsed.parser.record.citations import Sources
from wikiparsed.parser.record.marks import REF, REF_END

_AFTER = f"([0-9]{{1,9}}){REF_END}(?=([.)]?))"
# Elsewhere in a paragraph, such a template is most often a ref that lost its tags.
_SHOWN = {"item": re.compile(REF + _AFTER), "paragraph": re.compile(rf"{REF}(?<=\(.){_AFTER}")}


def spell_out_works(parts: list[Part], sources: Sources) -> None:
    """A list of works in an article's body is its content; only the closing sections hold references."""
    refs = sources.refs
    if not any(ref.listed for ref in refs):
        return
    by_uid = {citation.uid: citation for citation in sources.citations}

    def entry(mark: re.Match[str]) -> str:
        index, closer = int(mark[1]), mark[2]
        if index >= len(refs) or not refs[index].listed or refs[index].spelled_out:
            return mark[0]
        refs[index].spelled_out = True
        words = " ".join(describe(by_uid[use.uid], with_url=False) for use in refs[index].uses)
        return (words.removesuffix(".") if closer else words) + mark[0]

    for block in [block for part in parts if not part.closing for block in part.blocks]:
        if block.kind in _SHOWN and REF in block.text:
            block.text = _SHOWN[block.kind].sub(entry, block.text)
