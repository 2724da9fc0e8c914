"""Expand an infobox's definition for the rows that it shows."""

from functools import cache

from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.facts.reader import record_box
from wikiparsed.parser.page import Title
from wikiparsed.parser.record.marks import HOLE
from wikiparsed.parser.templates.expansion.base_box import base_box
from wikiparsed.parser.templates.expansion.frames import ERROR, Arguments, Expansion, Frame
from wikiparsed.parser.titles import FILE
from wikiparsed.parser.vocabulary import Names


def record_infobox(run: Expansion, name: str, args: dict[str, str], expanded: str) -> str:
    return record_box(name, args, expanded.replace(ERROR, HOLE), run.wiki, run.page.markup, run.page.findings)


@cache
def _modules() -> tuple[Names, Names, Names]:
    own, recognised = load_data("facts", "boxes"), load_data("templates", "recognition")["modules"]
    rowless = [*own["tracking"], *recognised["silent"], *recognised["furniture"]]
    return Names(own["pictures"]), Names(rowless), Names(recognised["infobox"])


def box_module(module: Title, function: str, caller: Frame, args: Arguments) -> str | None:
    """What stands for a module's call inside a box. None where the module has to run."""
    pictures, rowless, boxes = _modules()
    if module.name in pictures:
        return f"[[{caller.run.wiki.titles.make(FILE, module.name).full}]]"
    if module.name in rowless:
        return ""
    if module.name not in boxes:
        return None

    def real(frame: Frame, sample: Arguments) -> str:
        return frame.run.calls.invoke(module.full, function, frame, sample, "")

    return base_box((module.full, function), real, caller, args)
