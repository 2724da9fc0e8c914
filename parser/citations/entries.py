"""Cite templates that stand outside any ref, which a reader sees written out."""

import re
from collections.abc import Mapping
from typing import Final

from wikiparsed.parser.citations.describe import describe
from wikiparsed.parser.record.blocks import Part
from wikiparsed.parser.record.citations import Citation, Ref, Sources
from wikiparsed.parser.record.marks import REF, REF_MARK

_MARK: Final = f"{REF_MARK.pattern}(?=([.)]?))"
_ANYWHERE: Final = re.compile(_MARK)
# Elsewhere in a paragraph, such a template is most often a ref that lost its tags.
_IN_THE_BODY: Final = {"item": _ANYWHERE, "paragraph": re.compile(rf"(?<=\(){_MARK}")}


def with_entries(
    marked: str, refs: list[Ref], citations: Mapping[str, Citation], in_body: re.Pattern[str] | None = None
) -> str:
    """Marked text with each listed work before its mark. `in_body` finds those that the record will hold."""

    def entry(mark: re.Match[str]) -> str:
        index, closer = int(mark[1]), mark[2]
        if index >= len(refs) or not refs[index].listed or refs[index].spelled_out:
            return mark[0]
        works = [citations[use.uid] for use in refs[index].uses if use.uid in citations]
        words = " ".join(describe(work, with_url=not in_body) for work in works)
        if not in_body:
            return f"{words} {mark[0]}"
        refs[index].spelled_out = True
        return (words.removesuffix(".") if closer else words) + mark[0]

    return (in_body or _ANYWHERE).sub(entry, marked)


def spell_out_works(parts: list[Part], sources: Sources) -> None:
    """A list of works in an article's body is its content; only the closing sections hold references."""
    if not any(ref.listed for ref in sources.refs):
        return
    by_uid = {citation.uid: citation for citation in sources.citations}
    for block in [block for part in parts if not part.closing for block in part.blocks]:
        if REF in block.text and (
            block.kind == "item" or (block.kind == "paragraph" and f"({REF}" in block.text)
        ):
            block.text = with_entries(block.text, sources.refs, by_uid, _IN_THE_BODY[block.kind])
