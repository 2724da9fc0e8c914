"""Runs of apostrophes into italic and bold, a line at a time as in MediaWiki."""

import re
from typing import Final

from wikiparsed.parser.record.marks import BOLD, BOLD_END, ITALIC, ITALIC_END, SEPARATOR

_REST_OF_LINE: Final = re.compile(f"''[^\\n{SEPARATOR}]*+")
_RUN: Final = re.compile("(''+)")
_ENDS: Final = {ITALIC: ITALIC_END, BOLD: BOLD_END}
_OPENS: Final = {"'" * 2: ITALIC, "'" * 3: BOLD, "'" * 5: ITALIC + BOLD}
_CLOSES: Final = {"'" * 2: ITALIC_END, "'" * 3: BOLD_END, "'" * 5: BOLD_END + ITALIC_END}


def read_quotes(text: str) -> str:
    return _REST_OF_LINE.sub(_line, text)


def _line(match: re.Match[str]) -> str:
    pieces: list[str] = _RUN.split(match[0])
    if _are_paired(pieces):
        for at in range(1, len(pieces), 4):
            pieces[at], pieces[at + 2] = _OPENS[pieces[at]], _CLOSES[pieces[at]]
        return "".join(pieces)

    for at in range(1, len(pieces), 2):
        length = len(pieces[at])
        kept = 3 if length == 4 else min(length, 5)
        pieces[at - 1] += "'" * (length - kept)
        pieces[at] = "'" * kept
    lengths = [len(run) for run in pieces[1::2]]
    both = lengths.count(5)
    if (lengths.count(2) + both) % 2 and (lengths.count(3) + both) % 2:
        _give_back_apostrophe(pieces, match.string[max(0, match.start() - 2) : match.start()])
    return _nest(pieces)


def _are_paired(pieces: list[str]) -> bool:
    """As a rule, each run is closed by the next."""
    return len(pieces) % 4 == 1 and all(
        pieces[at] == pieces[at + 2] and pieces[at] in _OPENS for at in range(1, len(pieces), 4)
    )


def _give_back_apostrophe(pieces: list[str], lead: str) -> None:
    """With odd counts of both kinds, one bold mark is an apostrophe and an italic mark.

    MediaWiki prefers the first after a one-letter word, then after any word, then after a space.
    """

    def rank(at: int) -> int:
        before = pieces[at - 1] if at > 1 else lead + pieces[0]
        return 2 if before[-1:] == " " else 0 if before[-2:-1] == " " else 1

    bold = [at for at in range(1, len(pieces), 2) if len(pieces[at]) == 3]
    if bold:
        chosen = min(bold, key=rank)
        pieces[chosen - 1] += "'"
        pieces[chosen] = "''"


def _nest(pieces: list[str]) -> str:
    opened: list[str] = []
    for at in range(1, len(pieces), 2):
        length = len(pieces[at])
        if length < 5:
            toggled = [ITALIC if length == 2 else BOLD]
        elif opened:
            toggled = [opened[-1], BOLD if opened[-1] == ITALIC else ITALIC]
        else:
            # The one that closes first goes inside.
            toggled = [BOLD, ITALIC] if pieces[at + 2 : at + 3] == ["''"] else [ITALIC, BOLD]
        pieces[at] = "".join(_toggle(opened, mark) for mark in toggled)
    return "".join(pieces) + "".join(_ENDS[mark] for mark in reversed(opened))


def _toggle(opened: list[str], mark: str) -> str:
    if mark not in opened:
        opened.append(mark)
        return mark
    inner = opened[-1]
    opened.remove(mark)
    return _ENDS[mark] if inner == mark else _ENDS[inner] + _ENDS[mark] + inner
