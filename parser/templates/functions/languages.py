"""Parser functions on language codes, and links to other wikis."""

from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.language import language_names, load_language
from wikiparsed.parser.templates.functions.context import Context

_MAX_CODE = 100


def bcp47(run: Context, code: str = "", *_: str) -> str:
    code = code[:_MAX_CODE].lower() or run.wiki.language.code
    subtags: list[str] = []
    is_private = False
    for subtag in load_data("templates", "functions")["standard_codes"].get(code, code).split("-"):
        capitals = {2: 2, 4: 1}.get(len(subtag), 0) if subtags and not is_private else 0  # a region, a script
        subtags.append(subtag[:capitals].upper() + subtag[capitals:])
        is_private |= subtag == "x"
    return "-".join(subtags)


def direction(run: Context, code: str = "", *_: str) -> str:
    codes = [code.lower(), code.lower().partition("-")[0], "en"] if code else [run.wiki.language.code]
    known = next((each for each in codes if each in language_names()), codes[0])
    return "rtl" if load_language(known).rtl else "ltr"


def interwiki_link(run: Context, prefix: str, name: str = "", label: str = "", *_: str) -> str:
    """The prefix is never a namespace here, even where a link would take it for one."""
    title, label = run.wiki.titles.parse(f"{prefix}:{name}"), label or f"{prefix}:{name}"
    return f"[[:{prefix}:{name}|{label}]]" if title and title.interwiki else label


def language_link(run: Context, prefix: str, name: str = "", *_: str) -> str:
    title = run.wiki.titles.parse(f":{name}")
    if title and prefix.lower() in language_names():
        run.page.findings.language_links.setdefault(prefix.lower(), title.full)
    return ""
