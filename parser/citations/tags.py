"""Inline tags: "citation needed" and its kin, and those that speak of a source."""

import re
from typing import Final

from wikiparsed.parser.record.blocks import Part
from wikiparsed.parser.record.citations import DEAD_LINK, RETRACTED, SOURCE_TAGS, Citation, Sources
from wikiparsed.parser.record.marks import REF, REF_END, REF_MARK

_WITH_NEXT: Final = re.compile(f"{REF_MARK.pattern}(?=[ .,]{{0,3}}{REF}([0-9]{{1,9}}){REF_END})")


def apply_tag(tag: str, work: Citation) -> None:
    if tag == RETRACTED:
        work.retracted = True
    elif tag == DEAD_LINK and work.url and work.url_status in ("", "live"):
        work.url_status = "dead"


def tag_sources(parts: list[Part], sources: Sources) -> None:
    """A tag that directly follows a ref, or an entry of a bibliography, speaks of its last work."""
    refs = sources.refs
    if not any(ref.tags and not ref.uses and ref.tags[0] in SOURCE_TAGS for ref in refs):
        return
    by_uid = {citation.uid: citation for citation in sources.citations}
    for block in [block for part in parts for block in part.blocks]:
        for text in [cell for row in block.table.rows for cell in row] if block.table else [block.text]:
            for pair in _WITH_NEXT.findall(text):
                if max(indexes := list(map(int, pair))) < len(refs):
                    cited, following = refs[indexes[0]], refs[indexes[1]]
                    if cited.uses and following.tags and not following.uses:
                        apply_tag(following.tags[0], by_uid[cited.uses[-1].uid])
