"""Expand an infobox's definition for the rows that it shows."""

from functools import cache

from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.facts.reader import record_box, shown_box
from wikiparsed.parser.record.marks import HOLE
from wikiparsed.parser.templates.expansion.frames import ERROR, Expansion
from wikiparsed.parser.titles import FILE
from wikiparsed.parser.vocabulary import Names
from wikiparsed.parser.wiki import Wiki


def record_infobox(run: Expansion, name: str, args: dict[str, str], expanded: str) -> str:
    """Gives what stands for the call. `expanded` is the definition's text, or nothing where it has none."""
    markup, findings = run.page.markup, run.page.findings
    shown = shown_box(expanded.replace(ERROR, HOLE), markup, findings) if expanded else None
    return record_box(name, args, shown, run.wiki, markup, findings)


@cache
def _modules() -> tuple[Names, Names, Names]:
    own, recognised = load_data("facts", "boxes"), load_data("templates", "recognition")["modules"]
    rowless = [*own["tracking"], *recognised["silent"], *recognised["furniture"]]
    return Names(own["pictures"]), Names(rowless), Names(recognised["infobox"])


def without_rows(module: str, wiki: Wiki) -> str | None:
    """What stands for a module that adds no row to a box. None for any other."""
    pictures, rowless, _ = _modules()
    if module in pictures:
        return f"[[{wiki.titles.make(FILE, module).full}]]"
    return "" if module in rowless else None


def draws_box(module: str) -> bool:
    return module in _modules()[2]
