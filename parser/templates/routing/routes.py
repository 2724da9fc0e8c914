"""Which route a template takes, decided once for each name."""

from collections.abc import Sequence
from functools import lru_cache

from wikiparsed.parser.builtins import Builtin, Handler, find_builtin
from wikiparsed.parser.citations.catalog import Catalog
from wikiparsed.parser.light import Light
from wikiparsed.parser.page import Title
from wikiparsed.parser.record.calls import Route
from wikiparsed.parser.templates.definitions import redirect_chain
from wikiparsed.parser.templates.functions.magic_words import MagicWords
from wikiparsed.parser.templates.routing.categories import CategoryFinder
from wikiparsed.parser.templates.routing.outline import Outliner, template_names
from wikiparsed.parser.templates.routing.recognition import Recogniser
from wikiparsed.parser.templates.routing.shortcuts import KnownArguments, shortcuts
from wikiparsed.parser.templates.routing.stencils import Stencil, stencils
from wikiparsed.parser.titles import TEMPLATE
from wikiparsed.parser.wiki import Wiki

_MAX_TARGETS = 20_000
_FLAGS = ("stub", "disambiguation")


class Target(Light):
    name: str  # as called, for the census
    title: str  # of its definition, after redirects; empty where the dump has none
    route: Route
    alias: str = ""  # the name by which its route knows it
    handler: Handler | None = None
    reads_pages: bool = False  # whether its handler includes another page
    flag: str = ""  # one of `_FLAGS`
    tag: str = ""  # the inline tag that it sets, such as `citation-needed`
    has_aside: bool = False  # whether its definition is expanded too, for links or categories
    reads_arguments: bool = False
    is_self_contained: bool = False  # whether its route alone answers a call, with no flag or definition
    stencils: Sequence[Stencil] = ()  # for calls whose text may be known without running the definition
    builtin: "Target | None" = None  # for a template that has both a definition and a built-in
    # When such a built-in answers:
    known_arguments: KnownArguments | None = None  # as a shortcut
    stands_in: bool = False  # where the definition fails, and shows nothing
    is_picture: bool = False  # also where it draws a picture, and shows nothing else


class Router:
    def __init__(self, wiki: Wiki, words: MagicWords) -> None:
        self._wiki = wiki
        outliner = Outliner(wiki, words)
        self._recogniser = Recogniser(outliner)
        self.categories = CategoryFinder(outliner)
        self.target = lru_cache(_MAX_TARGETS)(self._target)
        self.module_target = lru_cache(_MAX_TARGETS)(self._module_target)

    def _is_defined(self, title: str) -> bool:
        return self._wiki.pages is not None and self._wiki.pages.definition(title) is not None

    def _target(self, title: Title) -> Target:
        name = title.name if title.ns == TEMPLATE else title.full if title.ns else f":{title.full}"
        chain = redirect_chain(self._wiki, title.full)
        target = (
            Target(name, chain[-1], "expanded")
            if self._is_defined(chain[-1])
            else Target(name, "", "unknown")
        )
        names = template_names(self._wiki, chain)
        if not any(self._route_by_name(target, name) for name in names) and names and target.title:
            self._route_by_definition(target, names[-1])
        if target.route == "infobox" and target.title and self._recogniser.holds_its_data(target.title):
            target.route = "expanded"
        if target.title and target.route != "expanded":
            target.has_aside = (
                self._wiki.expand == "all" or bool(target.flag) or self._sets_categories(target)
            )
        if target.route == "expanded" and self._wiki.is_wikimedia:
            target.stencils = next(filter(None, map(stencils().get, names)), [])
        target.reads_arguments = target.has_aside or target.route not in ("furniture", "unknown")
        target.tag = self._wiki.derived(Catalog).tag(names, target.title)
        needs_more = target.has_aside or target.flag or target.tag or target.reads_pages
        runs_definition = target.route == "expanded" or (target.route == "infobox" and target.title)
        target.is_self_contained = not (runs_definition or needs_more)
        return target

    def _sets_categories(self, target: Target) -> bool:
        return target.route != "citation" and self.categories.sets(target.title)

    def _module_target(self, module: Title, function: str, is_on_page: bool) -> Target | None:
        """The route of the template of the same name, for a module that is called in its place.

        Pages near MediaWiki's size limit call `{{#invoke:cite web|}}` and the like directly.
        """
        is_defined = self._is_defined(module.full)
        if is_defined and not is_on_page:
            return None
        alias = f"#invoke:{module.name}|{function}"
        if not is_defined and (builtin := find_builtin(self._wiki, alias)):
            return Target(f"#invoke:{module.name}", "", "builtin", alias, builtin.handler)
        target = self.target(self._wiki.titles.make(TEMPLATE, module.name))
        target = target.builtin or target
        if target.route == "builtin":  # another function of the module may do anything
            is_main = function.lower() in ("", "main", module.name.lower())
            return target if is_main and not is_defined else None
        return None if target.route in ("expanded", "unknown") else target

    def _route_by_name(self, target: Target, name: str) -> bool:
        wiki, recogniser = self._wiki, self._recogniser
        # Our lists of names describe Wikipedia. Elsewhere they only stand in for what the dump lacks.
        is_trusted = wiki.is_wikipedia or not target.title
        kind = wiki.vocabulary.kind(name)
        if wiki.derived(Catalog).cites(name) and (is_trusted or recogniser.may_cite(name, target.title)):
            target.route = "citation"
        elif kind == "infobox":
            target.route = "infobox"
        elif builtin := find_builtin(wiki, name):
            if target.title:
                target.builtin = self._beside_definition(target, name, builtin)
            else:
                target.route, target.handler, target.reads_pages = (
                    "builtin",
                    builtin.handler,
                    builtin.reads_pages,
                )
        elif kind in _FLAGS or (kind and is_trusted):
            target.route = "furniture"
        else:
            return False
        target.alias = name
        target.flag = kind if kind in _FLAGS else ""
        return True

    def _beside_definition(self, target: Target, name: str, builtin: Builtin) -> Target:
        wiki = self._wiki
        beside = Target(target.name, target.title, "builtin", name, builtin.handler, reads_arguments=True)
        beside.stands_in, beside.is_picture = wiki.is_wikimedia, builtin.is_picture
        if wiki.expand != "all":  # which runs every definition anyway
            names = template_names(wiki, [target.title])
            beside.known_arguments = next(filter(None, map(shortcuts().get, [name, *names])), None)
            if beside.known_arguments and self._sets_categories(beside):
                beside.has_aside = not self.categories.need_lua(target.title)  # which the shortcut is to save
        return beside

    def _route_by_definition(self, target: Target, name: str) -> None:
        kind, target.alias = self._recogniser.kind(target.title), name
        if kind == "citation":
            target.route = "citation"
        elif kind == "infobox":
            target.route = "infobox"
        elif kind:
            target.route, target.flag = "furniture", kind if kind in _FLAGS else ""
