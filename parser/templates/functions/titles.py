"""Parser functions and variables about titles, namespaces and addresses."""

from collections.abc import Callable
from urllib.parse import urlsplit

from wikiparsed.parser.page import Title
from wikiparsed.parser.templates.functions.context import CallFailure, Context
from wikiparsed.parser.templates.functions.text import escape_wikitext, integer, wiki_encode
from wikiparsed.parser.titles import FILE, MAIN, MEDIA, SPECIAL
from wikiparsed.parser.wiki import Wiki

_MAX_TITLE_PARTS = 25


def page_exists(run: Context, written: str) -> bool:
    title = run.wiki.titles.parse(written)
    if title and title.ns == MEDIA and run.wiki.is_wikimedia:
        return True  # most files are on Commons, which is not in the dump
    if title is None or title.interwiki or run.wiki.pages is None:
        return False
    if title.ns == MEDIA:
        title = run.wiki.titles.make(FILE, title.name)
    return title.ns == SPECIAL or run.wiki.pages.exists(title.full)


def _steps(wiki: Wiki, title: Title) -> list[str]:
    return title.name.split("/") if wiki.has_subpages(title.ns) else [title.name]


def _talk(ns: int) -> int | None:
    return ns | 1 if ns >= 0 else None


def _subject(ns: int) -> int:
    return ns & ~1 if ns >= 0 else ns


def _moved(wiki: Wiki, title: Title, ns: int | None) -> str:
    return "" if ns is None else wiki.titles.make(ns, title.name).full


_NAMES: dict[str, Callable[[Wiki, Title], str]] = {
    "pagename": lambda wiki, title: title.name,
    "fullpagename": lambda wiki, title: title.full,
    "subpagename": lambda wiki, title: _steps(wiki, title)[-1],
    "rootpagename": lambda wiki, title: _steps(wiki, title)[0],
    "basepagename": lambda wiki, title: "/".join(_steps(wiki, title)[:-1]) or title.name,
    "talkpagename": lambda wiki, title: _moved(wiki, title, _talk(title.ns)),
    "subjectpagename": lambda wiki, title: _moved(wiki, title, _subject(title.ns)),
}
_SPACES: dict[str, Callable[[int], int | None]] = {
    "namespace": lambda ns: ns,
    "talkspace": _talk,
    "subjectspace": _subject,
}


def _name_function(part: Callable[[Wiki, Title], str], encode: Callable[[str], str]) -> Callable[..., str]:
    def function(run: Context, written: str | None = None, *_: str) -> str:
        title = run.wiki.titles.parse(run.page.read().title if written is None else written)
        return escape_wikitext(encode(part(run.wiki, title))) if title else ""

    return function


def _namespace_of(run: Context, written: str | None) -> int | None:
    if written is None:
        return run.page.ns
    title = run.wiki.titles.parse(written)
    return title.ns if title else None


def _space_function(move: Callable[[int], int | None], encode: Callable[[str], str]) -> Callable[..., str]:
    def function(run: Context, written: str | None = None, *_: str) -> str:
        own = _namespace_of(run, written)
        ns = None if own is None else move(own)
        return encode(run.wiki.titles.names.get(ns, "")) if ns else ""

    return function


def namespace_number(run: Context, written: str | None = None, *_: str) -> str:
    ns = _namespace_of(run, written)
    return "" if ns is None else str(ns)


def namespace_name(run: Context, written: str, *_: str) -> str:
    titles = run.wiki.titles
    ns = integer(written) or titles.numbers.get(written.replace("_", " ").lower(), MAIN)
    return titles.names.get(ns, "") if ns else ""


def title_parts(run: Context, written: str, count: str = "", first: str = "", *_: str) -> str:
    title = run.wiki.titles.parse(written)
    if title is None:
        return written
    start = integer(first)
    steps = title.full.split("/", _MAX_TITLE_PARTS - 1)[start - 1 if start > 0 else start :]
    return "/".join(steps[: integer(count) or None])


def relative_to(base: str, path: str) -> str | None:
    """None where the path climbs above the root."""
    path = path.rstrip(" /")
    if path in ("", "."):
        return base
    is_relative = path == ".." or path.startswith(("/", "./", "../"))
    steps: list[str] = []
    for step in (f"{base}/{path}" if is_relative else path).split("/"):
        if step == "..":
            if not steps:
                return None
            steps.pop()
        elif step not in ("", "."):
            steps.append(step)
    return "/".join(steps)


def subpage(run: Context, name: str) -> str:
    """The page that `/Part` or `../Part` names."""
    if not run.wiki.has_subpages(run.page.ns):
        return name
    resolved = relative_to(run.page.read().title, name)
    return f":{resolved}" if resolved else name  # without the colon, an article's would name a template


def rel2abs(run: Context, path: str, base: str = "", *_: str) -> str:
    resolved = relative_to(base or run.page.read().title, path)
    if resolved is None:
        raise CallFailure("bad-path")
    return resolved


def server_name(run: Context) -> str:
    return urlsplit(run.wiki.site.base).netloc


def _url_function(scheme: str | None, escaped: bool) -> Callable[..., str]:
    def function(run: Context, written: str, query: str = "", *_: str) -> str:
        title = run.wiki.titles.parse(written)
        if title is None:
            return ""
        name = wiki_encode(title.full)
        url = f"/w/index.php?title={name}&{query}" if query else f"/wiki/{name}"
        if scheme is not None:
            fragment = title.fragment and "#" + title.fragment.replace(" ", "_")
            url = f"{scheme}//{server_name(run)}{url}{fragment}"
        return url.replace("&", "&amp;") if escaped else url

    return function


def file_path(run: Context, written: str, *_: str) -> str:
    """Templates ask this to learn whether a file exists, here or on Commons."""
    title = run.wiki.titles.parse(written, FILE)
    if title is None or not page_exists(run, run.wiki.titles.make(MEDIA, title.name).full):
        return ""
    return f"//{server_name(run)}/wiki/Special:FilePath/{wiki_encode(title.name)}"


def special_page(run: Context, name: str, *_: str) -> str:
    return run.wiki.titles.make(SPECIAL, name).full


# MediaWiki's id for a function's encoded form ends in `e`.
_FORMS: dict[str, Callable[[str], str]] = {"": str, "e": wiki_encode}

TITLE_VARIABLES: dict[str, Callable[..., str]] = {
    **{word + e: _name_function(part, form) for word, part in _NAMES.items() for e, form in _FORMS.items()},
    **{word + e: _space_function(move, form) for word, move in _SPACES.items() for e, form in _FORMS.items()},
    "namespacenumber": namespace_number,
}
URL_FUNCTIONS: dict[str, Callable[..., str]] = {
    word + e: _url_function(scheme, bool(e))
    for word, scheme in (("localurl", None), ("fullurl", ""), ("canonicalurl", "https:"))
    for e in _FORMS
}
