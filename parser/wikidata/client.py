"""Questions to Wikidata, as one wiki asks them."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import json

from wikiparsed.parser.page import Page
from wikiparsed.parser.wiki import Wiki
from wikiparsed.parser.wikidata.entities import ENTITY_ID, Sitelink, Terms, Wikidata, term_languages
from wikiparsed.parser.wikidata.pages import item_of, site_id

Statement = dict[str, Any]
TermKind = Literal["labels", "descriptions"]


class Unanswered(Exception):
    """The run does not hold the answer. That is not the same as an answer of "none"."""


class Client:
    def __init__(self, wiki: Wiki) -> None:
        self.wiki = wiki
        self.site = site_id(wiki)
        self.languages = term_languages(wiki.language)

    def item_of(self, page: Page) -> str | None:
        item = item_of(self.wiki, page)
        if item is None:
            raise Unanswered
        return item.id or None

    def item_titled(self, title: str, site: str) -> str:
        item = self._source().item_of_title(site, title)
        if not item:
            raise Unanswered
        return item

    def property_id(self, label_or_id: str) -> str:
        if label_or_id[:1] in "Pp" and ENTITY_ID.fullmatch(label_or_id.upper()):
            return label_or_id.upper()
        found = self._source().property_named(self.wiki.language.code, label_or_id)
        if not found:
            raise Unanswered
        return found

    def terms(self, entity_id: str, *, whole: bool = False) -> Terms:
        terms = self._source().terms(entity_id)
        if terms is None or (whole and terms.is_brief):
            raise Unanswered
        return terms

    def term(self, entity_id: str, kind: TermKind, language: str | None = None) -> tuple[str, str] | None:
        """The text and its language: in `language` alone, or in the first of the wiki's that has one."""
        terms = self.terms(entity_id, whole=language not in (None, *self.languages))
        texts = terms.labels if kind == "labels" else terms.descriptions
        codes = [language] if language else self.languages
        return next(((texts[code].value, code) for code in codes if code in texts), None)

    def sitelink(self, entity_id: str, site: str) -> Sitelink | None:
        return self.terms(entity_id, whole=site != self.site).sitelinks.get(site)

    def properties(self, entity_id: str) -> list[str]:
        return list(self._written(entity_id))

    def statements(self, entity_id: str, property_id: str) -> list[Statement]:
        written = self._written(entity_id).get(property_id)
        statements: list[Statement] = json.decode(written) if written else []
        for value in entity_values(statements):
            if "id" not in value:  # dumps of before 2017 give only the number
                value["id"] = f"{'P' if value.get('entity-type') == 'property' else 'Q'}{value['numeric-id']}"
        return statements

    def best_statements(self, entity_id: str, property_id: str) -> list[Statement]:
        statements = self.statements(entity_id, property_id)
        preferred, normal = (
            [one for one in statements if one.get("rank") == rank] for rank in ("preferred", "normal")
        )
        return preferred or normal

    def _source(self) -> Wikidata:
        if self.wiki.wikidata is None:
            raise Unanswered
        return self.wiki.wikidata

    def _written(self, entity_id: str) -> dict[str, Any]:
        written = self._source().statements(entity_id)
        if written is None:
            raise Unanswered
        return written


def entity_values(statements: list[Statement]) -> Iterator[dict[str, Any]]:
    """The values that name an entity, those of qualifiers and references too."""
    for statement in statements:
        groups = [
            statement.get("qualifiers"),
            *(each.get("snaks") for each in statement.get("references", ())),
        ]
        others = [snak for group in groups if group for snaks in group.values() for snak in snaks]
        for snak in (statement.get("mainsnak", {}), *others):
            if snak.get("datavalue", {}).get("type") == "wikibase-entityid":
                yield snak["datavalue"]["value"]
