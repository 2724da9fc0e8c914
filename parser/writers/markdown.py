"""The two Markdown profiles."""

import re
from collections.abc import Callable, Mapping
from typing import Final

from wikiparsed.parser.citations.entries import with_entries
from wikiparsed.parser.record.blocks import Block, Part, Table
from wikiparsed.parser.record.citations import Citation, Ref
from wikiparsed.parser.record.marks import BOLD, BOLD_END, BREAK, ITALIC, ITALIC_END, REF, SEPARATOR
from wikiparsed.parser.writers.claims import refs_in
from wikiparsed.parser.writers.spans import SpanWriter, destination, safe_tex
from wikiparsed.parser.writers.text import is_bare_entry, shown_parts

# What would start a block at the head of a line, in CommonMark or in pandoc's wider syntax.
_EDGE: Final = SEPARATOR + BREAK
_ORDINAL: Final = rf"[0-9]{{1,9}} | [a-z] | [ivxlcdm]++ | [IVXLCDM]{{2,}}+ | [A-Z](?=\)|\.[{_EDGE}])"
_BLOCK_START: Final = rf"[ ]*+ (?: (?=[-+=\#>:|%]) | \(?(?:{_ORDINAL})(?=[.)][ {_EDGE}]) | [Tt]able(?=:) )"
_BLOCK_STARTS: Final = {edge: re.compile(edge + _BLOCK_START, re.VERBOSE) for edge in _EDGE}
_HEADING_END: Final = re.compile(r"[#{]")
_BREAKS: Final = re.compile(f"{BREAK}[ {BREAK}]*+")
_MARKERS: Final = {"*": "- ", ">": "> "}
_NOT_IN_CORPUS: Final = ("image", "hatnote", "infobox")
_VERBATIM: Final = ("code", "math", "table", "infobox")


def corpus_markdown(parts: list[Part]) -> str:
    kept = [
        Part(part.heading, part.level, list(filter(_is_in_corpus, part.blocks)))
        for part in parts
        if not part.closing
    ]
    bodies, headings = _bodies(kept, None)
    shown = shown_parts(kept, list(map(bool, bodies)))
    return _joined(
        [text for *texts, show in zip(headings, bodies, shown, strict=True) if show for text in texts]
    )


def _is_in_corpus(block: Block) -> bool:
    return block.kind not in _NOT_IN_CORPUS and not is_bare_entry(block)


def document_markdown(parts: list[Part], refs: list[Ref], citations: Mapping[str, Citation]) -> str:
    notes = _Notes(refs, citations)
    bodies, headings = _bodies(parts, notes)
    return _joined(
        [*(text for texts in zip(headings, bodies, strict=True) for text in texts), *notes.written()]
    )


def inline_markdown(marked: str) -> str:
    """One text as a paragraph of the corpus profile."""
    return _paragraphs([marked], None)[0].replace(BREAK, "\\\n")


def table_lines(table: Table, write_refs: Callable[[str], str] | None = None) -> list[str]:
    """The header, the rule under it, then one line a row."""
    width = max(map(len, [table.header, *table.rows]))
    if not width:
        return []
    rows = [table.header + [""] * (width - len(table.header)), *table.rows]
    marked = SEPARATOR.join([cell for row in rows for cell in row])
    written = SpanWriter(write_refs, in_table=True).write(marked)
    cells = (_BREAKS.sub("<br>", cell.strip(f" {BREAK}")) for cell in written.split(SEPARATOR))
    header, *body = [f"| {' | '.join([next(cells) for _ in row])} |" for row in rows]
    return [header, "|" + " --- |" * width, *body]


class _Notes:
    """Writes ref marks as pandoc citations and footnotes."""

    def __init__(self, refs: list[Ref], citations: Mapping[str, Citation]) -> None:
        self.refs = refs
        self.citations = citations
        self._numbers: dict[str, int] = {}
        self._texts: list[str] = []

    def __call__(self, marks: str) -> str:
        refs = [self.refs[index] for index in refs_in(marks, self.refs)]
        uses = dict.fromkeys(
            f"@{use.uid}, {_locator(use.locator)}" if use.locator else f"@{use.uid}"
            for ref in refs
            for use in ref.uses
        )
        notes = dict.fromkeys(f"[^{self._number(ref.note)}]" for ref in refs if ref.note)
        return " ".join([*([f"[{'; '.join(uses)}]"] if uses else []), *notes])

    def _number(self, note: str) -> int:
        if note not in self._numbers:
            self._texts.append(note)
            self._numbers[note] = len(self._texts)
        return self._numbers[note]

    def written(self) -> list[str]:
        lines: list[str] = []
        # A note can hold further notes, which lengthen the list.
        while pending := self._texts[len(lines) :]:
            for text in _paragraphs(pending, self):
                lines.append(f"[^{len(lines) + 1}]: {text.replace(BREAK, ' ')}")
        return lines


def _locator(locator: str) -> str:
    # A semicolon would start the next citation.
    return SpanWriter(in_table=True).write(locator).replace(";", ",")


def _joined(texts: list[str]) -> str:
    body = "\n\n".join(filter(None, texts))
    return body and f"{body}\n"


def _paragraphs(texts: list[str], notes: _Notes | None) -> list[str]:
    marked = SEPARATOR.join(texts)
    if notes and REF in marked:
        marked = with_entries(marked, notes.refs, notes.citations)
    written = f"{SEPARATOR}{SpanWriter(notes).write(marked)}{SEPARATOR}"
    for edge, block_start in _BLOCK_STARTS.items():
        if edge in written:
            written = block_start.sub(lambda match: f"{match[0]}\\", written)
    return [text.strip(f" {BREAK}") for text in written.split(SEPARATOR)[1:-1]]


def _marked(block: Block) -> str:
    if block.kind in _VERBATIM:
        return block.table.caption if block.table else ""
    if block.kind == "hatnote" and ITALIC not in block.text:
        return f"{ITALIC}{block.text}{ITALIC_END}"
    if block.kind == "item" and block.nesting[-1:] == ";" and BOLD not in block.text:
        return f"{BOLD}{block.text}{BOLD_END}"
    return block.text


def _bodies(parts: list[Part], notes: _Notes | None) -> tuple[list[str], list[str]]:
    """The Markdown under each heading, and the headings."""
    marked = [text for part in parts for text in (part.heading, *map(_marked, part.blocks))]
    texts = iter(_paragraphs(marked, notes))
    bodies, headings = [], []
    for part in parts:
        heading = _HEADING_END.sub(_escaped_once, next(texts).replace(BREAK, " "))
        headings.append(f"{'#' * part.level} {heading}" if part.level else "")
        layout = _Layout()
        for block, text in zip(part.blocks, texts, strict=False):
            layout.add(block, _content(block, text, notes))
        bodies.append("".join(layout.pieces[1:]))
    return bodies, headings


def _escaped_once(match: re.Match[str]) -> str:
    """A heading's last `#` or `{...}` is syntax; one in a link or formula is not at its end."""
    text, at = match.string, match.start()
    last = at == len(text) - 1 if match[0] == "#" else text.endswith("}") and text.find("{", at + 1) < 0
    escaped = last and (at - len(text[:at].rstrip("\\"))) % 2
    return f"\\{match[0]}" if last and not escaped else match[0]


def _content(block: Block, text: str, notes: _Notes | None) -> str:
    if block.table:
        return "\n\n".join(
            filter(None, [text.replace(BREAK, " "), "\n".join(table_lines(block.table, notes))])
        )
    if block.kind == "code":
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", block.text))])
        return f"{fence}{block.source}\n{block.text}\n{fence}"
    if block.kind == "math":
        return f"$${safe_tex(' '.join(filter(None, map(str.strip, block.text.splitlines()))))}$$"
    if block.kind == "image":
        return f"![{text.replace(BREAK, ' ')}]({destination(f'File:{block.source}', internal=True)})"
    return text.replace(BREAK, "\\\n") if BREAK in text else text


def _under_lists(nesting: str, before: str) -> str:
    """`:*` after `*` is shown as `**` is: a colon that indents a list stands for the list above it."""
    if nesting[-1] not in "*#":
        return nesting
    steps = zip(nesting, before, strict=False)
    shared = "".join([above if step == ":" and above in "*#" else step for step, above in steps])
    return shared + nesting[len(shared) :]


class _Layout:
    """Sets blocks inside their lists and quotations."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self._open = ""
        self._written = ""  # the nesting of the block before, with its colons
        self._indents: list[str] = []
        self._counts: list[int] = []

    def add(self, block: Block, content: str) -> None:
        if not content:
            return
        self._written = _under_lists(block.nesting, self._written) if ":" in block.nesting else block.nesting
        # Markdown has no definition lists: terms are bold paragraphs, definitions plain ones.
        nesting = self._written.replace(":", "").replace(";", "")
        if not nesting:
            self.pieces += ["\n\n", content]
            self._open = ""
            return
        shared = 0
        while shared < min(len(nesting), len(self._open)) and nesting[shared] == self._open[shared]:
            shared += 1
        starts_item = block.kind == "item" and block.nesting[-1] in "*#"
        number = 1
        if starts_item and shared == len(nesting):
            shared -= 1
            number = self._counts[shared] + 1
        goes_deeper = (
            shared == len(self._open) and self._open[-1:] in ("*", "#") and ">" not in nesting[shared:]
        )
        tight = starts_item and (number > 1 or goes_deeper)
        del self._indents[shared:], self._counts[shared:]
        lead = "".join(self._indents)
        gap = "\n" if tight else f"\n{lead.rstrip()}\n"
        for step in nesting[shared:]:
            marker = _MARKERS.get(step) or f"{number}. "
            lead += marker
            self._indents.append(marker if step == ">" else " " * len(marker))
            self._counts.append(number)
        if "\n" in content:
            content = content.replace("\n", "\n" + "".join(self._indents))
        self.pieces += [gap, lead + content]
        self._open = nesting
