import pytest

from wikiparsed.parser.article import Article
from wikiparsed.parser.record.facts import Infobox
from wikiparsed.storage.release.cohorts import cohort_names, memberships, rule_languages, rules


def article(title="X", infobox=None, categories=(), language="en"):
    infoboxes = [Infobox(infobox, {})] if infobox else []
    return Article(title, language=language, infoboxes=infoboxes, categories=list(categories))


@pytest.mark.parametrize(
    ("page", "cohorts"),
    [
        (article("List of rivers"), ["navigation_lists"]),
        (article("A List of Things"), []),
        (article("Dust (film)"), ["film_television"]),
        (article("Film stock"), []),
        (article(infobox="Infobox football biography"), ["people", "sports"]),
        (article(infobox="Speciesbox"), ["taxa"]),
        (article(categories=["Villages in Kent"]), ["settlements_geography"]),
        (article(categories=["Transport in Kent"]), ["transport"]),
        (article(categories=["Nascidos em 1950"], language="pt-br"), ["people"]),
        (article(categories=["Nascidos em 1950"]), []),
        (article(infobox="Taxobox", language="de"), ["taxa"]),
        (article(infobox="Infobox settlement", language="../xx"), ["settlements_geography"]),
    ],
)
def test_rules_match_whole_words_where_they_are_tied(page, cohorts):
    assert [membership.cohort for membership in memberships(page)] == cohorts


def test_each_piece_of_evidence_raises_the_confidence():
    [weak] = memberships(article(categories=["1999 albums"]))
    [strong] = memberships(article(infobox="Infobox album", categories=["1999 albums", "Jazz albums"]))
    assert (weak.confidence, strong.confidence) == (0.6, 0.976)
    assert strong.evidence == ["infobox:Infobox album", "category:1999 albums", "category:Jazz albums"]


@pytest.mark.parametrize("language", rule_languages())
def test_rules_name_known_cohorts(language):
    assert set() < set(rules(language)) <= set(cohort_names())
