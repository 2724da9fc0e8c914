"""Try a built-in beside the dump's definition, on pages of their own."""

from wikiparsed.parser.builtins import BuiltinCall
from wikiparsed.parser.templates.expansion.frames import Expansion
from wikiparsed.parser.templates.routing.routes import Target
from wikiparsed.parser.templates.routing.shortcuts import sample_calls


def is_safe_shortcut(run: Expansion, shortcut: Target, args: dict[str, str]) -> bool:
    """Whether the built-in knows these arguments, and shows what the definition does for calls like this."""
    form = shortcut.known_arguments.form_of(args) if shortcut.known_arguments else None
    return form is not None and run.shortcut_holds(
        (shortcut.title, shortcut.alias, form),
        lambda: all(_agree(run, shortcut, sample) for sample in sample_calls(form)),
    )


def _agree(run: Expansion, shortcut: Target, args: dict[str, str]) -> bool:
    assert shortcut.handler
    real, ours = run.scratch(), run.scratch()
    written = "".join([f"|{name}={value}" for name, value in args.items()])
    defined = real.expand_page(f"{{{{{shortcut.title}{written}}}}}")
    built_in = shortcut.handler(BuiltinCall(shortcut.alias, args, ours))
    return _shown(real, defined) == _shown(ours, built_in)


def _shown(trial: Expansion, expanded: str) -> object:
    """The blocks with their links and formatting, and the page's description."""
    return trial.page.markup.parts(f"x {expanded} x"), trial.page.findings.description
