"""Learn from samples the fixed text into which a definition copies its arguments."""

import re
from typing import Final, NamedTuple

from wikiparsed.parser.page import Page
from wikiparsed.parser.templates.expansion.frames import Expansion, Frame
from wikiparsed.parser.templates.expansion.reuse import Result
from wikiparsed.parser.templates.meter import LimitExceeded
from wikiparsed.parser.templates.routing.routes import Target

# They differ in all that a definition can read, so one that shows any of it is found out.
_PAGES: Final = (
    Page("Sample", "", page_id=1, revision=1),
    Page("Another trial", "Text", page_id=22, revision=22, timestamp="2012-12-23T12:34:56Z"),
)


class Learned(NamedTuple):
    pieces: list[str]  # fixed texts, with the name of an argument between each two
    result: Result  # of the first sample

    def filled(self, args: dict[str, str]) -> str:
        pieces = self.pieces.copy()
        pieces[1::2] = [args[name] for name in pieces[1::2]]
        return "".join(pieces)


def learn(run: Expansion, target: Target, samples: list[dict[str, str]]) -> Learned | None:
    """None unless the definition does the same for all samples, with no failure and no mark."""
    try:
        first, *others = [
            _tried(run.scratch(_PAGES[at % 2]), target, sample) for at, sample in enumerate(samples)
        ]
    except LimitExceeded:
        return None
    names = {value: name for name, value in samples[0].items()}
    pieces = re.split(f"({'|'.join(map(re.escape, names))})", first.text)
    pieces[1::2] = [names[value] for value in pieces[1::2]]
    learned = Learned(pieces, first)
    is_clean = first.text.isprintable() and all(outcome == "ok" for _, _, outcome in first.notes.counts)
    agrees = all(
        other.text == learned.filled(sample) and other.notes.lists() == first.notes.lists()
        for other, sample in zip(others, samples[1:], strict=True)
    )
    return learned if is_clean and agrees and set(pieces[1::2]) == samples[0].keys() else None


def _tried(trial: Expansion, target: Target, args: dict[str, str]) -> Result:
    page = Frame(trial, "", None, {})
    text, cost = trial.meter.measure(lambda caller: trial.calls.call(target, caller, dict(args)), page)
    return Result(text, trial.calls.notes, cost)
