"""Services behind `mw.title` and `mw.site`."""

from urllib.parse import urlsplit

from wikiparsed.parser.language import language_names, load_language
from wikiparsed.parser.lua.call import LuaCall
from wikiparsed.parser.lua.markers import well_formed
from wikiparsed.parser.lua.services import service
from wikiparsed.parser.page import Title
from wikiparsed.parser.templates.functions.dates import saved_at
from wikiparsed.parser.titles import MAIN, MODULE, PROJECT
from wikiparsed.parser.wiki import Definition, Wiki
from wikiparsed.parser.wikidata.pages import site_id

TitleRecord = tuple[int, str, str, str, str, str, bool]
_MAX_NAME = 4096  # with its fragment
_MODELS = {"json": "json", "css": "sanitized-css", "js": "javascript"}


def parse_title(wiki: Wiki, name: str, default_ns: int = MAIN) -> Title | None:
    if len(name) > _MAX_NAME:
        return None
    # Unlike a link, a name that Lua gives is not percent-decoded.
    return wiki.titles.parse(well_formed(name).replace("%", "%25"), default_ns)


def model_of(wiki: Wiki, title: str, definition: Definition | None) -> str:
    """Older dumps name no content model, so it is told from the title as MediaWiki does."""
    if definition is not None and definition.model != "wikitext":
        return definition.model
    parsed = wiki.titles.parse(title)
    if parsed is None or parsed.ns == MAIN or title.endswith("/doc"):
        return "wikitext"
    return _MODELS.get(title.rpartition(".")[2], "Scribunto" if parsed.ns == MODULE else "wikitext")


def _record(wiki: Wiki, title: Title) -> TitleRecord:
    """In the order in which `wrap` in title.lua takes them: values cross far more quickly than a table."""
    prefix = wiki.titles.names.get(title.ns, "").replace(" ", "_")
    is_subpage = "/" in title.name and wiki.has_subpages(title.ns)
    return title.ns, prefix, title.name, title.full, title.fragment, title.interwiki, is_subpage


@service
def title(call: LuaCall, name: str, default_ns: int) -> TitleRecord | None:
    parsed = parse_title(call.wiki, name, default_ns)
    return _record(call.wiki, parsed) if parsed else None


@service
def make_title(call: LuaCall, namespace: int, name: str, fragment: str, interwiki: str) -> TitleRecord | None:
    prefixes = [interwiki, call.wiki.titles.names.get(namespace, "")]
    written = ":".join([*filter(None, prefixes), name])
    return title(call, f"{written}#{fragment}" if fragment else written, MAIN)


@service
def current_title(call: LuaCall) -> TitleRecord:
    page = call.page
    return _record(call.wiki, call.wiki.titles.parse(page.title) or Title(page.ns, page.title, page.title))


@service
def namespace_id(call: LuaCall, name: str) -> int | None:
    titles = call.wiki.titles
    if name.isascii() and name.removeprefix("-").isdigit() and len(name) < 10:
        return int(name) if int(name) in titles.names else None
    return titles.numbers.get(name.replace("_", " ").strip().lower()) if name else MAIN


@service
def exists(call: LuaCall, name: str) -> bool:
    return bool(call.parser_function("#ifexist", name, "1", ""))


@service
def page_id(call: LuaCall, name: str) -> int:
    """The survey keeps no ids, so that of any other page only says whether it exists."""
    return call.page.page_id if name == call.page.title else int(exists(call, name))


def _definition(call: LuaCall, name: str) -> Definition | None:
    return call.wiki.pages.definition(well_formed(name)) if call.wiki.pages else None


@service
def content(call: LuaCall, name: str) -> str | None:
    if definition := _definition(call, name):
        return definition.text
    return call.page.text if name == call.page.title else None


@service
def content_model(call: LuaCall, name: str) -> str:
    return model_of(call.wiki, well_formed(name), _definition(call, name))


@service
def redirect_target(call: LuaCall, name: str) -> TitleRecord | None:
    target = call.wiki.pages and call.wiki.pages.redirect(well_formed(name))
    return title(call, target, MAIN) if target else None


@service
def guess(call: LuaCall) -> None:
    call.host.has_guessed = True


@service
def now(call: LuaCall) -> int:
    return int(saved_at(call.page).timestamp())


def site_facts(wiki: Wiki) -> dict[str, str]:
    """What our libraries know as `SITE`."""
    facts = wiki.site
    return {
        "language": wiki.language.code,
        "siteName": facts.name,
        "wikiId": site_id(wiki),
        "currentVersion": facts.generator.removeprefix("MediaWiki "),
        "server": "//" + urlsplit(facts.base).netloc,
    }


def _namespace_rows(wiki: Wiki) -> list[list[object]]:
    titles, english = wiki.titles, load_language("en").namespaces
    rows: list[list[object]] = []
    for number, name in sorted(titles.names.items()):
        canonical = (
            "Project" if number == PROJECT else english.get(number, [name])[0].replace("$1", "Project")
        )
        spellings = [*wiki.language.namespaces.get(number, [])]
        spellings += [alias for alias, target in wiki.settings.aliases.items() if target == number]
        aliases = [
            each for each in dict.fromkeys(spellings) if each not in (name, canonical) and "$" not in each
        ]
        capitalises, is_content = (
            number not in titles.case_sensitive,
            number in wiki.settings.content_namespaces,
        )
        rows.append([number, name, canonical, wiki.has_subpages(number), capitalises, is_content, *aliases])
    return rows


@service
def namespaces(call: LuaCall) -> list[list[object]]:
    """For each: id, name, English name, whether it has subpages, capitalises and is content, and aliases."""
    return call.wiki.derived(_namespace_rows)


@service
def interwiki(call: LuaCall) -> dict[str, str]:
    others = dict.fromkeys(sorted(call.wiki.titles.interwiki), "")
    return others | {code: f"https://{code}.wikipedia.org/wiki/$1" for code in sorted(language_names())}
