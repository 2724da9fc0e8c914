"""Gather a section's units into passages of bounded length."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from wikiparsed.storage.exports.budget import Room
from wikiparsed.storage.exports.units import LINE, PARAGRAPH, Kind, Piece, Unit, sentences_of

_FLOWING = ("prose", "list")
_WORD = re.compile(r"\S+")


class Passage(NamedTuple):
    text: str
    kind: Kind  # of most of it
    pieces: list[Piece]


def passages(units: Iterable[Unit], room: Room, scrap: int, overlap: int) -> list[Passage]:
    """The units must fit `room` less the overlap."""
    own_room = room.less(overlap)
    groups: list[list[Unit]] = []
    for _, alike in groupby(units, lambda unit: unit.kind in _FLOWING or unit.kind):
        groups += _filled(alike, own_room)
    groups = _without_scraps(groups, own_room, scrap)
    if overlap:
        groups[1:] = [_overlapping(*pair, Room(overlap, room.size)) for pair in pairwise(groups)]
    return list(map(_passage, groups))


def _missing_lines(before: Unit | None, unit: Unit) -> tuple[Piece, ...]:
    """Those that must stand above the unit, and do not yet."""
    shared = 0
    for had, needed in zip(before.above if before else (), unit.above, strict=False):
        if had is not needed:
            break
        shared += 1
    return unit.above[shared:]


def _lead_in(before: Unit | None, unit: Unit) -> str:
    """What stands between two units of a passage, or before its first."""
    if not unit.above and not (before and before.above):
        return unit.joint if before else ""
    missing = _missing_lines(before, unit)
    if before is None:
        joint = ""
    elif len(missing) == len(unit.above):
        joint = PARAGRAPH
    else:
        joint = LINE if missing else unit.joint
    return joint + "".join([piece.text + LINE for piece in missing])


def _text(group: list[Unit]) -> str:
    return "".join(
        [_lead_in(*pair) + pair[1].piece.text for pair in zip([None, *group], group, strict=False)]
    )


def _filled(units: Iterable[Unit], room: Room) -> Iterator[list[Unit]]:
    group: list[Unit] = []
    size = 0
    for unit in units:
        own = room.size(unit.piece.text)
        size += room.size(_lead_in(group[-1] if group else None, unit)) + own
        if group and size > room.limit:
            yield group
            group, size = [], room.size(_lead_in(None, unit)) + own
        group.append(unit)
    yield group


def _without_scraps(groups: list[list[Unit]], room: Room, scrap: int) -> list[list[Unit]]:
    if len(groups) < 2:
        return groups
    kept = groups[:1]
    for group in groups[1:]:
        kept[-1:] = _mended(kept[-1], group, room, Room(scrap, room.size))
    return kept


def _is_scrap(group: list[Unit], scrap: Room) -> bool:
    return all(scrap.holds(unit.piece.text) for unit in group) and scrap.holds(_text(group))


def _mended(first: list[Unit], second: list[Unit], room: Room, scrap: Room) -> list[list[Unit]]:
    """A scrap joins its neighbour. Where the two are too long for that, it takes the nearest units."""
    second_is_scrap = _is_scrap(second, scrap)
    if not second_is_scrap and not _is_scrap(first, scrap):
        return [first, second]
    both = first + second
    if room.holds(_text(both)):
        return [both]
    for cut in range(len(first) - 1, 0, -1) if second_is_scrap else range(len(first) + 1, len(both)):
        grown, shrunk = _text(both[:cut]), _text(both[cut:])
        if second_is_scrap:
            grown, shrunk = shrunk, grown
        if not room.holds(grown) or scrap.holds(shrunk):
            break
        if not scrap.holds(grown):
            return [both[:cut], both[cut:]]
    return [first, second]


def _overlapping(before: list[Unit], group: list[Unit], room: Room) -> list[Unit]:
    """The group, after the last sentences of the one before it, or else its last words."""
    if group[0].kind not in _FLOWING or before[-1].kind not in _FLOWING:
        return group
    left = room.limit - room.size(group[0].joint)
    tail: list[Unit] = []
    for sentence in (part for unit in reversed(before) for part in reversed(sentences_of(unit))):
        cost = room.size(sentence.piece.text + (tail[0].joint if tail else ""))
        if sentence.kind not in _FLOWING or cost > left:
            return (tail or _last_words(sentence, Room(left, room.size))) + group
        tail.insert(0, sentence)
        left -= cost
    return tail + group


def _last_words(sentence: Unit, room: Room) -> list[Unit]:
    text = sentence.piece.text
    # Where the last word alone is too long, as in a script with no spaces, its last letters will do.
    for starts in ([word.start() for word in _WORD.finditer(text)], range(len(text))):
        first = bisect_left(starts, True, key=lambda start: room.holds(text[start:]))
        if first < len(starts):
            return [sentence._replace(piece=sentence.piece._replace(text=text[starts[first] :]))]
    return []


def _passage(group: list[Unit]) -> Passage:
    lengths: Counter[Kind] = Counter()
    pieces: list[Piece] = []
    for before, unit in zip([None, *group], group, strict=False):
        own = (*_missing_lines(before, unit), unit.piece)
        lengths[unit.kind] += sum(len(piece.text) for piece in own)
        pieces += own
    return Passage(_text(group), max(lengths, key=lengths.__getitem__), pieces)
