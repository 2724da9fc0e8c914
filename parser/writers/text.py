"""The text view: headings, paragraphs, quotations, code and list items."""

from typing import Final, NamedTuple

from wikiparsed.parser.record.blocks import Block, Part
from wikiparsed.parser.record.marks import (
    REF,
    SEPARATOR,
)
from wikiparsed.parser.record.plain import plain_line, plain_text, unlinked

_LONGEST_HEADING: Final = 500  # each chunk, claim and table repeats it
_PROSE: Final = ("paragraph", "item")


class Section(NamedTuple):
    title: str  # empty for the lead
    level: int  # 0 for the lead, 2 for `== Heading ==`
    text: str  # without the heading


def in_list(block: Block) -> bool:
    return "*" in block.nesting or "#" in block.nesting


def is_bare_entry(block: Block) -> bool:
    """Whether only punctuation is left of an entry of a bibliography once its citation is out."""
    return block.text[:1] == REF and not unlinked(block.text).strip(".,;: ")


def text_sections(parts: list[Part], keep_lists: bool = True) -> list[Section]:
    """The lead, then each section that has text in it or under it, but for the closing ones."""
    parts = [part for part in parts if not part.closing]
    marked: list[str] = []
    for part in parts:
        marked.append(part.heading)
        marked += [block.text for block in part.blocks if block.kind in _PROSE]
    plain = map(str.strip, plain_text(SEPARATOR.join(marked)).split(SEPARATOR))

    sections = []
    for part in parts:
        title, pieces, after_item = next(plain).replace("\n", " "), [], False
        for block in part.blocks:
            kind = block.kind
            if kind in _PROSE:
                text = next(plain)
                if len(text) < 3 and is_bare_entry(block):
                    continue
            elif kind in ("code", "math"):
                text = block.text if kind == "code" else f"${block.text}$"
            else:
                continue
            is_item = bool(block.nesting) and (kind == "item" or in_list(block))
            if text and (keep_lists or not in_list(block)):
                pieces += ["\n" if is_item and after_item else "\n\n", text]
                after_item = is_item
        sections.append(Section(title, part.level, "".join(pieces[1:])))
    shown = shown_parts(parts, [bool(section.text) for section in sections])
    return [section for section, kept in zip(sections, shown, strict=True) if kept]


def heading_paths(parts: list[Part]) -> list[tuple[str, ...]]:
    """For each part, the headings above it and its own."""
    paths = []
    above: list[tuple[int, str]] = []
    for part in parts:
        above = [(level, heading) for level, heading in above if level < part.level]
        if part.level:
            above.append((part.level, plain_line(part.heading).strip()[:_LONGEST_HEADING]))
        paths.append(tuple([heading for _, heading in above if heading]))
    return paths


def shown_parts(parts: list[Part], filled: list[bool]) -> list[bool]:
    """Which parts to write: a heading over nothing is left out, unless headings are all there is."""
    if not any(filled):
        return [not part.blocks or not part.level for part in parts]
    shown, needed_above = [], 0
    for part, has_text in zip(reversed(parts), reversed(filled), strict=True):
        shown.append(has_text or part.level < needed_above or not part.level)
        if shown[-1]:
            needed_above = part.level
    return shown[::-1]


def section_text(section: Section) -> str:
    """A section with its heading."""
    return (
        f"{section.title}\n\n{section.text}"
        if section.title and section.text
        else section.title or section.text
    )


def join_sections(sections: list[Section]) -> str:
    return "\n\n".join(filter(None, map(section_text, sections)))
