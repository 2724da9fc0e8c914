"""A wiki's citation templates, parameters and words: from the dump, and from `data/citations/`."""

import re
from functools import cached_property, lru_cache

from wikiparsed.parser.citations.dialect import BASE_LANGUAGE, Family, Slots, dialect
from wikiparsed.parser.citations.grammar import Grammar
from wikiparsed.parser.citations.learning import Lesson, learn, module_synonyms, wrapped_calls
from wikiparsed.parser.citations.spelling import words
from wikiparsed.parser.datafiles import load_data
from wikiparsed.parser.language import base_code
from wikiparsed.parser.templates.definitions import definition_text, redirect_chain
from wikiparsed.parser.titles import TEMPLATE
from wikiparsed.parser.wiki import Wiki

_MOST_TEMPLATES = 5000
_UNSHOWN = re.compile(r"<!--.*?-->|<noinclude>.*?(?:</noinclude>|$)|</?includeonly>", re.DOTALL)
_LONGEST_TAG = 4000


class Catalog:
    """Made once for each wiki."""

    def __init__(self, wiki: Wiki) -> None:
        self._wiki = wiki
        self._codes = (*reversed(wiki.language.fallbacks), wiki.language.code)
        self._standards = load_data("citations", "standards")
        self.dialect = dialect(*self._codes)
        self.family = lru_cache(_MOST_TEMPLATES)(self._family)
        self.wrapper = lru_cache(_MOST_TEMPLATES)(self._wrapper)

    @cached_property
    def generic(self) -> Family:
        return self._taught(self.dialect.family({}), Lesson())

    @cached_property
    def grammar(self) -> Grammar:
        return Grammar(self.dialect)

    def cites(self, template: str) -> bool:
        """Whether every call of this template takes the citation route."""
        family = self.family(template)
        return family is not None and not family.only_in_refs

    def tag(self, names: list[str], title: str) -> str:
        """The inline tag that a template sets. `names` are its own, through its redirects."""
        if self._wiki.is_wikipedia or not title:
            for name in names:
                if tag := self.dialect.tags.get(name.lower()):
                    return tag
        known = self._standards["tags"]
        if not (title and names) or "/" in names[-1] or names[-1].lower() in known["engines"]:
            return ""
        text = (definition_text(self._wiki, title) or "")[:_LONGEST_TAG]
        opening = re.match(known["opening"], _UNSHOWN.sub("", text))
        called = opening and (opening["call"] or "").strip().lower()
        if called is None or (called and called not in known["engines"]):
            return self.dialect.tags.get(called or "", "")
        marked = [tag for mark, tag in known["classes"].items() if mark in text]
        return marked[0] if marked else "-".join(words(names[-1]))

    def _title(self, template: str) -> str:
        return redirect_chain(self._wiki, self._wiki.titles.make(TEMPLATE, template).full)[-1]

    def _family(self, template: str) -> Family | None:
        """How a template is read, where its name or its TemplateData shows that it cites."""
        family = self._listed(template)
        if self._wiki.pages is None or (family and family.type in self.dialect.roles):
            return family
        title = self._title(template)
        lesson = learn(self._wiki, title)
        if family is None and not lesson.is_mapped:
            return None
        return self._taught(family or self.dialect.family({}), self._with_calls(lesson, title))

    def _wrapper(self, template: str) -> Family:
        """How a template is read that does nothing but call the wiki's citation module."""
        return self._taught(self.dialect.family({}), self._with_calls(Lesson(), self._title(template)))

    def _with_calls(self, lesson: Lesson, title: str) -> Lesson:
        known = self._standards["module"]
        for name, constants, passed in wrapped_calls(self._wiki, title):
            kind = constants.get(known["class"], "").lower()
            row = self.dialect.rows.get(
                known["templates"].get(kind, f"cite {kind}") if kind else name.lower()
            )
            if row or kind or any(engine in name.lower() for engine in known["engines"]):
                lesson.type = lesson.type or (row or {}).get("type", "")
                lesson.passed += passed
        return lesson

    @cached_property
    def _module_synonyms(self) -> list[list[str]]:
        return module_synonyms(self._wiki) if self._wiki.pages else []

    def _taught(self, family: Family, lesson: Lesson) -> Family:
        if family.type == "document" and lesson.type not in self.dialect.roles:
            family.type = lesson.type or family.type
        synonyms = [*lesson.passed, *lesson.synonyms, *self._module_synonyms]
        if lesson.slots or synonyms:
            family.slots = Slots.taught(family.slots, lesson.slots, synonyms)
        return family

    def _listed(self, template: str) -> Family | None:
        name, speech = template.lower(), self.dialect
        base = load_data("citations", BASE_LANGUAGE)
        first_word, space, _ = name.partition(" ")
        if name in speech.excluded or (name in base["not_copied"] and not self._shares(name, template)):
            return None
        if name not in speech.rows and first_word not in speech.prefixes:
            lenders = base["borrowed"].get(name) or (space and base["borrowed"].get(first_word))
            if not lenders:
                return None
            speech = dialect(*self._codes, *lenders)
        if name in speech.rows:
            return speech.family(speech.rows[name])
        # An unlisted wrapper that the dump defines says more when it is expanded.
        if space and name not in speech.excluded and not self._is_defined(template):
            return speech.family({})
        return None

    def _shares(self, name: str, template: str) -> bool:
        if not self._wiki.is_wikipedia and self._is_defined(template):
            return False
        return base_code(self._wiki.language.code) == BASE_LANGUAGE or name in self.dialect.own_names

    def _is_defined(self, template: str) -> bool:
        pages, title = self._wiki.pages, self._wiki.titles.make(TEMPLATE, template).full
        return pages is not None and (pages.redirect(title) or pages.definition(title)) is not None
