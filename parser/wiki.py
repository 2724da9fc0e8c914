"""All that differs between wikis, behind one object."""

from collections.abc import Callable
from copy import copy
from functools import cache, cached_property
from typing import Any, Literal, Protocol, TypeVar, get_args
from urllib.parse import quote, urlsplit

from msgspec import Struct

from wikiparsed.errors import UnusableInputError
from wikiparsed.parser import sites
from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.language import language_names, load_language
from wikiparsed.parser.titles import CATEGORY, FILE, MAIN, PROJECT, Titles
from wikiparsed.parser.vocabulary import Vocabulary, load_vocabulary
from wikiparsed.parser.wikidata.entities import Wikidata

Expand = Literal["reader", "all", "none"]
T = TypeVar("T")


class Site(Struct, frozen=True, omit_defaults=True):
    """A dump's `<siteinfo>`."""

    language: str = "en"
    name: str = ""
    dbname: str = ""
    base: str = ""  # the address of the main page
    generator: str = ""
    namespaces: dict[int, str] = {}
    case_sensitive: frozenset[int] = frozenset()  # namespaces whose first letter is not raised


class Definition(Struct, frozen=True, gc=False):
    text: str
    model: str = "wikitext"


class Pages(Protocol):
    """The other pages of the wiki, by full normalised title."""

    def definition(self, title: str) -> Definition | None:
        """The page's own text, where the survey kept it. Redirects are not followed."""

    def redirect(self, title: str) -> str | None:
        """The title that this one redirects to."""

    def exists(self, title: str) -> bool: ...


class Wiki:
    """A wiki's language, namespaces and vocabulary and, from a dump, its templates and modules."""

    def __init__(
        self,
        language: str = "en",
        *,
        site: Site | None = None,
        pages: Pages | None = None,
        expand: Expand = "reader",
        wikidata: Wikidata | None = None,
    ) -> None:
        if expand not in get_args(Expand):
            raise UnusableInputError(f"expand is {expand!r}; use one of {', '.join(get_args(Expand))}")
        if site is None:
            code = language.lower().replace("_", "-")
            if code not in language_names():
                raise UnusableInputError(f"unknown language {language!r}; use a code such as en or pt")
            site = Site(code, "Wikipedia", base=f"https://{code}.wikipedia.org/wiki/")
        self.site = site
        self.language = load_language(site.language.lower())
        self.expand: Expand = expand
        self.pages = None if expand == "none" else pages
        self.wikidata = wikidata
        self._derived: dict[Callable[[Wiki], Any], Any] = {}

    def __repr__(self) -> str:
        return f"Wiki({self.language.code!r})"

    def __getstate__(self) -> dict[str, Any]:
        """A copy or a pickle starts with no caches."""
        given = ("site", "language", "expand", "pages", "wikidata")
        return {name: getattr(self, name) for name in given} | {"_derived": {}}

    def derived(self, build: Callable[["Wiki"], T]) -> T:
        """`build(self)`, made once: a stage keeps its compiled tables and caches here."""
        built: T | None = self._derived.get(build)
        if built is None:
            built = self._derived[build] = build(self)
        return built

    def twin(self) -> "Wiki":
        """The same wiki, with caches and a Lua engine of its own."""
        return copy(self)

    @cached_property
    def is_wikipedia(self) -> bool:
        """False for other wikis in the same language, whose templates may mean something else."""
        return not self._host or self._host.endswith(".wikipedia.org")

    @cached_property
    def is_wikimedia(self) -> bool:
        return not self._host or sites.is_wikimedia(self._host)

    @cached_property
    def _host(self) -> str:
        return urlsplit(self.site.base).hostname or ""

    @cached_property
    def settings(self) -> sites.Settings:
        return sites.settings_of(self.site.dbname, self._host)

    def has_subpages(self, ns: int) -> bool:
        return self.settings.main_has_subpages if ns == MAIN else ns > MAIN and ns not in (FILE, CATEGORY)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return load_vocabulary(self.language.code)

    @cached_property
    def titles(self) -> Titles:
        project = self.site.namespaces.get(PROJECT) or self.site.name or "Project"
        spellings = {
            number: [name.replace("$1", project) for name in names]
            for number, names in self.language.namespaces.items()
        }
        names = {number: names[0] for number, names in spellings.items()} | {PROJECT: project}
        names |= self.site.namespaces
        aliases = {name: number for number, names in spellings.items() for name in names}
        aliases |= {"Project": PROJECT, "Project talk": PROJECT + 1}
        aliases |= {name: number for name, number in self.settings.aliases.items() if number in names}
        aliases |= {name: number for number, name in names.items()}
        interwiki = frozenset([*language_names(), *load_data("wiki", "interwiki")["prefixes"]])
        if self.is_wikimedia:
            interwiki |= sites.wikimedia_prefixes()
        own = self.settings.prefix or (self.language.code if self.is_wikipedia else "")
        return Titles(names, aliases, self.site.case_sensitive, interwiki, own, self.language.dotted_capital)

    @cached_property
    def article_path(self) -> str:
        """What stands before a title in a page's address; empty where the dump does not say."""
        base = self.site.base
        for lead in ("?title=", "/wiki/", "/index.php/"):
            if lead in base:
                return base[: base.index(lead) + len(lead)]
        return base[: base.rfind("/") + 1]

    def url(self, title: str) -> str:
        return self.article_path and self.article_path + quote(title.replace(" ", "_"), safe=";@$!*(),/~:")


@cache
def default_wiki() -> Wiki:
    return Wiki()
