"""Rule-made labels that group articles by subject, from `cohort_rules/`."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

import msgspec
import yaml

from wikiparsed.errors import UnusableInputError
from wikiparsed.parser.article import Article

_RULES = Path(__file__).with_name("cohort_rules")
_WORD = re.compile(r"\w+")
_PHRASE_WORD = re.compile(r"\w+|[$^]")


class Rule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Phrases of whole words, in any case. `^` and `$` tie one to the start and the end of a name."""

    infoboxes: list[str] = []
    categories: list[str] = []
    titles: list[str] = []


class Weights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    disambiguation: float
    title: float
    infoboxes: list[float]  # of the first that matches, of the second...
    categories: list[float]


class Protection(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    citations: int
    inlinks: int


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    cohorts: dict[str, str]
    disambiguation_cohort: str
    weights: Weights
    protection: Protection


class Membership(msgspec.Struct, frozen=True, gc=False):
    cohort: str
    confidence: float
    evidence: list[str]


class _Phrases:
    """Phrases filed under their longest word, so that a name costs one look-up for each of its words."""

    def __init__(self, phrases: Iterable[tuple[str, str]]) -> None:
        self._by_word: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for cohort, phrase in phrases:
            words = _PHRASE_WORD.findall(phrase.casefold())
            self._by_word[max(words, key=len)].append((cohort, f" {' '.join(words)} "))

    def cohorts(self, name: str) -> set[str]:
        words = _WORD.findall(name.casefold())
        padded = f" ^ {' '.join(words)} $ "
        return {
            cohort for word in words for cohort, phrase in self._by_word.get(word, ()) if phrase in padded
        }


def _load(name: str) -> object:
    return yaml.load((_RULES / f"{name}.yaml").read_bytes(), Loader=yaml.CSafeLoader)


@cache
def settings() -> Settings:
    return msgspec.convert(_load("cohorts"), Settings)


def cohort_names() -> list[str]:
    return list(settings().cohorts)


def check_cohorts(names: Iterable[str]) -> None:
    if unknown := sorted(set(names).difference(cohort_names())):
        raise UnusableInputError(f"there is no cohort {unknown[0]!r}; use one of {', '.join(cohort_names())}")


def rule_languages() -> list[str]:
    return sorted(path.stem for path in _RULES.glob("*.yaml") if path.stem != "cohorts")


def rules(language: str) -> dict[str, Rule]:
    return msgspec.convert(_load(language), dict[str, Rule]) if language in rule_languages() else {}


@lru_cache(maxsize=32)
def _phrases(language: str) -> tuple[_Phrases, _Phrases, _Phrases]:
    own = list(rules(language.partition("-")[0]).items() or rules("en").items())
    # Wikis of every language copy infoboxes under their English names.
    with_english = [*own, *rules("en").items()]
    return (
        _Phrases((cohort, phrase) for cohort, rule in with_english for phrase in rule.infoboxes),
        _Phrases((cohort, phrase) for cohort, rule in own for phrase in rule.titles),
        _Phrases((cohort, phrase) for cohort, rule in own for phrase in rule.categories),
    )


def memberships(article: Article) -> list[Membership]:
    """The article's cohorts, by name. Each piece of evidence removes a share of the doubt."""
    infoboxes, titles, categories = _phrases(article.language)
    weights = settings().weights
    found: dict[str, dict[str, float]] = defaultdict(dict)
    if article.disambiguation:
        found[settings().disambiguation_cohort]["disambiguation"] = weights.disambiguation
    for kind, phrases, names, shares in (
        ("infobox", infoboxes, [infobox.template for infobox in article.infoboxes], weights.infoboxes),
        ("title", titles, [article.title], [weights.title]),
        ("category", categories, article.categories + article.hidden_categories, weights.categories),
    ):
        matched: dict[str, list[str]] = defaultdict(list)
        for name in dict.fromkeys(names):
            for cohort in phrases.cohorts(name):
                matched[cohort].append(f"{kind}:{name}")
        for cohort, evidence in matched.items():
            found[cohort].update(zip(evidence, shares, strict=False))
    return [Membership(name, _confidence(found[name].values()), list(found[name])) for name in sorted(found)]


def _confidence(weights: Iterable[float]) -> float:
    doubt = 1.0
    for weight in weights:
        doubt *= 1 - weight
    return round(1 - doubt, 3)
