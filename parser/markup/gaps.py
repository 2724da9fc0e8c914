"""Find the sentence or the bracket that held each gap, and mark it as lost."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Final

from wikiparsed.parser.gaps import Effect, MarkedGap, read_gap
from wikiparsed.parser.light import Light
from wikiparsed.parser.markup.stash import Stage, Stash
from wikiparsed.parser.record import marks
from wikiparsed.parser.record.gaps import Gap, gap_sign
from wikiparsed.parser.record.marks import ANY_GAP, BOLD, BREAK, GAP_MARK, HOLE, ITALIC, LOST, LOST_END
from wikiparsed.parser.record.plain import plain_line
from wikiparsed.parser.writers.sentences import FIRST_SHOWN, SENTENCE_END, UNCUT, sentence_ends

_LONGEST_SENTENCE: Final = 1000  # each gap's row repeats it
_LOOK_BACK: Final = 200
_RUN: Final = re.compile(f"{ANY_GAP}(?:(?: |(?!{ANY_GAP}){HOLE})*+{ANY_GAP})*+")
_HOLES_AND_GAP: Final = re.compile(f"{HOLE}{{0,8}}({ANY_GAP})")
_AFTER_SENTENCE: Final = re.compile(f"(?:{SENTENCE_END}|{BREAK})[ {HOLE}{ITALIC}{BOLD}]*+$")
_BLANK: Final = re.compile(f"[ {HOLE}{marks.ITALIC_END}{marks.BOLD_END}]*+(?:{marks.ANY_REF}[ ]*+)*+")
_OPENING, _CLOSING = "(（", ")）"
_BRACKET: Final = re.compile(f"{UNCUT}|([{_OPENING}{_CLOSING}])")
_BEFORE_WORD: Final = f" {BREAK}{_OPENING}{ITALIC}{BOLD}{marks.LABEL}"
_JOINTS: Final = f" {BREAK}"

Span = tuple[int, int]


class _Place(Light):
    start: int
    end: int
    gap: MarkedGap
    alone: bool  # it stands between sentences, not in one

    @property
    def is_lost(self) -> bool:
        return self.gap.effect != Effect.KEEPS


def settle_gaps(text: str, stash: Stash, rows: list[Gap]) -> str:
    """One block's text with a sign in the place of each lost value, and `LOST` around what it costs."""
    if HOLE + HOLE in text:
        text = _HOLES_AND_GAP.sub(r"\1", text)
    places = list(_places(text))
    within = [place for place in places if not place.alone]
    ends: list[int] = []
    if within:
        # Sentences are found with a word in the place of each value.
        words = {
            p.start: " " * (p.end - p.start) if p.alone else "A".ljust(p.end - p.start, "a") for p in places
        }
        shadow = GAP_MARK.sub(lambda mark: words.get(mark.start()) or " " * len(mark[0]), text)
        ends = [0, *sentence_ends(shadow), len(text)]

    def sentence(position: int) -> Span:
        at = bisect_right(ends, position)
        return ends[at - 1], ends[at]

    signs = {place.start: gap_sign(place.gap.cause) for place in places}
    written: dict[Span, str] = {}
    for place in places:
        span = (0, 0) if place.alone else sentence(place.start)
        if span not in written:
            written[span] = _plain(_signed(text, span, signs), stash)
        rows.append(Gap(place.gap.template, place.gap.cause, written[span]))

    signs = {place.start: signs[place.start] for place in places if place.is_lost}
    brackets, unbracketed = _brackets(text, [place.start for place in within if place.is_lost])
    alone = [(place.start, place.end) for place in places if place.alone and place.is_lost]
    pieces, done = [], 0
    for span in _with_joints(text, [*brackets, *map(sentence, unbracketed), *alone]):
        pieces += [_signed(text, (done, span[0]), signs), LOST, _signed(text, span, signs), LOST_END]
        done = span[1]
    return "".join(pieces) + _signed(text, (done, len(text)), signs)


def _places(text: str) -> Iterator[_Place]:
    for run in _RUN.finditer(text):
        start, end = run.span()
        before = text[max(0, start - _LOOK_BACK) : start]
        if start <= _LOOK_BACK:
            before = BREAK + before
        opens = _AFTER_SENTENCE.search(before) is not None
        alone = opens and _stands_alone(text, before, end)
        # As in `a village{{in region}}.`, where the call brings its own space or shows nothing.
        is_appended = before.rstrip(HOLE)[-1:] not in _BEFORE_WORD and not text[end : end + 1].isalnum()
        lost = set()  # a value that has passed through several calls is one gap
        for mark in GAP_MARK.finditer(text, start, end):
            gap = read_gap(mark[0])
            if gap.effect >= Effect.MAY_LOSE and (alone or is_appended):
                continue
            if gap.effect == Effect.MAY_TRACK and opens:
                continue
            if gap.effect == Effect.KEEPS or gap.template not in lost:
                lost.add(gap.template)
                yield _Place(mark.start(), mark.end(), gap, alone)


def _stands_alone(text: str, before: str, end: int) -> bool:
    """Whether what follows the end of a sentence, and a gap, needs nothing more to start the next."""
    blank = _BLANK.match(text, end)
    following = blank.end() if blank else end
    if text[following : following + 1] in ("", BREAK, BOLD):
        return True
    clings = before.rstrip(HOLE)[-1] not in _BEFORE_WORD and text[end] == " "
    first = FIRST_SHOWN.match(text, following)
    return clings or first is None or first[1].isupper()


def _brackets(text: str, positions: list[int]) -> tuple[list[Span], list[int]]:
    """The innermost round brackets around these positions, and the positions that are in none."""
    if not positions:
        return [], []
    signs = [(found.start(), found[1]) for found in _BRACKET.finditer(text) if found[1]]
    spans, opened, pending = [], [], []
    for position, sign in sorted([*signs, *((position, "") for position in positions)]):
        if not sign:
            pending.append(position)
        elif sign in _OPENING:
            opened.append(position)
        elif opened:
            start = opened.pop()
            if pending and pending[-1] > start:
                spans.append((start, position + 1))
                del pending[bisect_right(pending, start) :]
    return spans, pending


def _with_joints(text: str, spans: list[Span]) -> Iterator[Span]:
    """The spans merged, each with the space or line break on one side, so that none is left doubled."""
    merged: list[Span] = []
    for start, end in sorted(set(spans)):
        held = text[start:end]
        start, end = end - len(held.lstrip(_JOINTS)), start + len(held.rstrip(_JOINTS))
        if merged and not text[merged[-1][1] : start].strip(_JOINTS):
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    for start, end in merged:
        lead = start
        while lead and text[lead - 1] == " ":
            lead -= 1
        if lead and text[lead - 1] != BREAK:
            yield lead, end
            continue
        while end < len(text) and text[end] in _JOINTS:
            end += 1
        yield start, end


def _signed(text: str, span: Span, signs: dict[int, str]) -> str:
    return GAP_MARK.sub(lambda mark: signs.get(span[0] + mark.start(), HOLE), text[span[0] : span[1]])


def _plain(marked: str, stash: Stash) -> str:
    text = marks.MARK.sub("", plain_line(stash.release(Stage.VERBATIM, marked)))
    return " ".join(text.split())[:_LONGEST_SENTENCE]
