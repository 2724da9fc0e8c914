"""Closing sections by what they hold, for headings that no vocabulary lists."""

import re
from collections.abc import Collection
from typing import Final, Literal

from wikiparsed.parser.record.blocks import Block, Part
from wikiparsed.parser.record.marks import ADDRESS_AND_LABEL, END, ITALIC, LINK_HEAD, REF, URL
from wikiparsed.parser.record.plain import plain_line, without_lost

Content = Literal["nothing", "links", "sites", "sources", "other", "prose"]

_TOP_LEVEL: Final = 2
_MOST: Final = 0.6  # of a list's entries
_CAPTION, _NOTICE = 100, 200  # the longest paragraph over a list, and under it
_LINKED_SHARE: Final = 0.3  # of an entry's text, where its link does not open it
_BARE_SHARE: Final = 0.6  # of a whole list's text, where it holds little but links
_ONLY_A_LINK: Final = re.compile(f"{LINK_HEAD}[^{END}]*+{END}.{{0,60}}")
_YEAR: Final = re.compile(r"(?<!\d)\d{4}(?!\d)")
_SENTENCE_END: Final = tuple(".!?。؟।۔")


def mark_closing(parts: list[Part], reference_lists: Collection[int], *, has_listings: bool) -> None:
    """`reference_lists` are the indexes of the parts that open with one.

    `has_listings` is for wikis such as travel guides, where a list of places with their sites is content.
    """
    starts = [at for at, part in enumerate(parts) if 0 < part.level <= _TOP_LEVEL]
    sections = [range(start, end) for start, end in zip(starts, [*starts[1:], len(parts)], strict=False)]
    closing: list[range] = []
    undecided: list[range] = []  # lists that are closing only after the references
    is_tail = True
    for section in reversed(sections):
        is_listed = parts[section[0]].closing
        if is_listed and is_tail:
            continue
        blocks = [block for at in section for block in parts[at].blocks]
        if is_listed:
            # "Sources" or "Notes" with paragraphs, amid the article, is a part of its subject.
            if sum(len(block.text) for block in blocks if block.kind == "paragraph") > 2 * _NOTICE:
                for at in section:
                    parts[at].closing = False
            continue
        if not is_tail and not any(URL in block.text for block in blocks if block.kind == "item"):
            continue
        content = _content(blocks)
        is_tail &= content != "prose"
        if has_listings:
            is_tail &= content in ("nothing", "links", "sources")
        opening = next((at for at in section if at in reference_lists or parts[at].blocks), None)
        if not has_listings and (content == "links" or (is_tail and content == "sites")):
            closing.append(section)
        elif is_tail and opening in reference_lists and content != "other":
            closing += [section, *undecided]
            undecided = []
        elif is_tail and content in ("sources", "links"):
            undecided.append(section)
    for at in (at for section in closing for at in section):
        parts[at].closing = True


def _content(blocks: list[Block]) -> Content:
    entries: list[str] = []
    notice = 0  # the length of the paragraphs since the last entry
    for block in blocks:
        if block.kind in ("code", "math") or (block.kind == "table" and not entries):
            return "other"
        if block.kind not in ("paragraph", "item") or block.nesting[-1:] == ";":
            continue
        marked = without_lost(block.text)
        if block.kind == "item" or _opens_with_link(marked, _CAPTION):
            entries.append(marked)
            notice = 0
        elif len(marked) > 10 * _NOTICE:
            return "prose"
        elif text := plain_line(marked).strip():
            notice += len(text)
            is_caption = notice <= _CAPTION and not text.endswith(_SENTENCE_END)
            if notice > _NOTICE or not (entries or is_caption):
                return "prose"
    if not entries:
        return "other" if notice else "nothing"
    return _list_content(entries)


def _list_content(entries: list[str]) -> Content:
    """`links` holds little but addresses, `sites` describes them, and `sources` names works or pages."""
    if not _names_source(entries[0]) and plain_line(entries[0]).rstrip().endswith(_SENTENCE_END):
        return "other"  # a list of statements, to which the page's footer has added links
    if any(URL in entry for entry in entries):
        lengths = [len(plain_line(entry).strip()) for entry in entries]
        linked = list(map(_linked_length, entries))
        sites = sum(
            bool(label) and (label >= _LINKED_SHARE * length or _opens_with_link(entry))
            for entry, label, length in zip(entries, linked, lengths, strict=True)
        )
        # An entry that a dropped template emptied was most likely a link or a citation.
        if sites and sites >= _MOST * sum(map(bool, lengths)):
            return "links" if sum(linked) >= _BARE_SHARE * sum(lengths) else "sites"
    return "sources" if sum(map(_names_source, entries)) >= _MOST * len(entries) else "other"


def _linked_length(entry: str) -> int:
    labels = [label for _, label in ADDRESS_AND_LABEL.findall(entry)] if URL in entry else []
    return len(plain_line("".join(labels)))


def _opens_with_link(marked: str, longest_rest: int | None = None) -> bool:
    before, link, _ = marked.partition(URL)
    if not link or len(plain_line(before).strip()) > len("(en)"):
        return False
    return longest_rest is None or len(plain_line(marked)) - _linked_length(marked) <= longest_rest


def _names_source(entry: str) -> bool:
    is_work = ITALIC in entry and _YEAR.search(plain_line(entry))
    return bool(entry[:1] == REF or URL in entry or is_work or _ONLY_A_LINK.fullmatch(entry))
