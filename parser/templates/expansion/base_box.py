"""A shortcut for the base infobox, which others fill in with `label1`, `data1` and so on.

It expands only what becomes a row. Pictures, styles and the labels of blank rows are most of the work.
"""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from string import digits

from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.facts.portable import cell
from wikiparsed.parser.facts.reader import shown_box
from wikiparsed.parser.light import Light
from wikiparsed.parser.templates.expansion.frames import Arguments, Expansion, Frame
from wikiparsed.parser.templates.expansion.reuse import MAX_ARGUMENT_LENGTH
from wikiparsed.parser.vocabulary import Names

_FEW = 6

RealCall = Callable[[Frame, Arguments], str]


class _Words(Light):
    label: str
    data: str
    header: str
    title: str
    above: str
    subheader: str
    below: str
    child: str
    is_child: str
    no_header: str
    row_class: str
    row_style: str
    ignored: list[str]


class _Plan(Light):
    subheaders: list[str]
    rows: list[tuple[str, str, str]]  # the number, then the names of its header and data, or nothing


@cache
def _words() -> _Words:
    return _Words(**load_data("facts", "boxes")["base"])


@lru_cache(1024)
def _plan(names: tuple[str, ...]) -> _Plan | None:
    """None for a call that has no numbered rows, or an argument that is not known here."""
    words, subheaders, numbers = _words(), [], set()
    known = Names([*words.ignored, words.label, words.title, words.above, words.below, words.child])
    for name in names:
        stem = name.rstrip(digits)
        number = name[len(stem) :]
        if number and stem in (words.data, words.header):
            numbers.add(number)
        elif stem == words.subheader:
            subheaders.append(name)
        elif stem and stem not in known:  # a stray pipe makes a numbered argument, which nothing reads
            return None
    given = {name: name for name in names}
    rows = [
        (number, given.get(words.header + number, ""), given.get(words.data + number, ""))
        for number in sorted(numbers, key=lambda number: (len(number), number))
    ]
    return _Plan(sorted(subheaders), rows) if rows else None


def base_box(key: Hashable, real: RealCall, caller: Frame, args: Arguments) -> str | None:
    """The box, where `real` is a call of a base infobox that shows what this does. `key` names that call."""
    run, plan = caller.run, _plan(tuple(args))
    if plan and run.shortcut_holds((base_box, key), lambda: _agrees(run, real)):
        return _table(plan, caller, args)
    return None


def own_box(caller: Frame, args: Arguments) -> str:
    """With no check, for a base infobox that the dump lacks. Nothing for any other call."""
    plan = _plan(tuple(args))
    return _table(plan, caller, args) if plan else ""


def _few_arguments(caller: Frame) -> tuple[tuple[str, str], ...] | None:
    """Those of the template that fills in the box, if they are so short that other pages may share them."""
    caller.reads += 1
    if len(caller.args) > _FEW:
        return None
    given = tuple(caller.arguments().items())
    return given if sum(len(value) for _, value in given) <= MAX_ARGUMENT_LENGTH else None


def _table(plan: _Plan, caller: Frame, args: Arguments) -> str:
    words, frame, shared = _words(), caller.child(caller.title, args), _few_arguments(caller)

    def given(name: str) -> str:
        code = args.get(name, "")
        if isinstance(code, str):
            return code
        if shared is None:
            return frame.argument(name) or ""
        # A box that takes its values from Wikidata has no arguments, and much Lua in each row.
        return caller.run.calls.reused((code, shared), caller, lambda _: frame.argument(name) or "", True)

    def wide(tag: str, name: str) -> str:
        return f"<tr>{cell(tag, text)}</tr>" if (text := given(name)) else ""

    is_child = given(words.child) == words.is_child
    title = given(words.title)
    pieces = (
        [title]
        if is_child
        else [f'<table class="infobox"><caption>{title}</caption>', wide("th", words.above)]
    )
    pieces += [wide("td", name) for name in plan.subheaders]
    for number, header, data in plan.rows:
        if (text := given(header)) and text != words.no_header:
            cells = cell("th", text)
        elif text := given(data):
            label = given(words.label + number)
            cells = (label and cell("th", label)) + cell("td", text)
        else:
            continue
        classes, style = given(words.row_class + number), given(words.row_style + number)
        pieces.append(
            f'<tr class="{classes}" style="{style}">{cells}</tr>' if classes or style else f"<tr>{cells}</tr>"
        )
    return "".join([*pieces, wide("td", words.below), "" if is_child else "</table>"])


def _agrees(run: Expansion, real: RealCall) -> bool:
    words = _words()
    sample = {
        words.above: "A",
        words.subheader: "B",
        f"{words.label}1": "C",
        f"{words.data}1": "[[D]]",
        f"{words.label}2": "E",
        f"{words.header}3": "F",
        f"{words.label}10": "G",
        f"{words.data}10": "* H\n* I",
        f"{words.data}4": "J",
        words.below: "K",
    }
    titled = {name: value for name, value in sample.items() if name != words.above} | {words.title: "L"}
    return all(_shown(run, real, args) == _shown(run, own_box, args) for args in (sample, titled))


def _shown(run: Expansion, call: RealCall, args: dict[str, str]) -> object:
    trial = run.scratch()
    caller = Frame(trial, "", Frame(trial, "", None, {}), {}, (), "box")
    box = shown_box(call(caller, dict(args)), trial.page.markup, trial.page.findings, [])
    return box and (box.title, box.lines)
