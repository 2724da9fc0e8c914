"""An article of any length can be included, and only those that are asked for are kept for it."""

from contextlib import closing

import pytest

from support.dumps import make_run
from wikiparsed import open_run
from wikiparsed.storage.survey import Survey

FILLER = "\n== Rest ==\n" + "More words follow here. " * 60
PAGES = {
    "Whole": "{{:Long one}}",
    "Section": "{{#section-h:moved|Part}}",
    "Through a template": "Own.\n{{Lead|Long three}}\n{{Mention|Long four}}",
    "Long one": "Lead one." + FILLER,
    "Book": "{{/Chapter}}",
    "Book/Chapter": "Lead five." + FILLER,
    "Book/Short": "See [[../Chapter/]]. {{/Note}}",
    "Book/Short/Note": "A note.",
    "Moved": "#REDIRECT [[Long two]]",
    "Long two": "Lead two.\n== Part ==\nThe part." + FILLER,
    "Long three": "Lead three." + FILLER,
    "Long four": "Lead four." + FILLER,
    "Template:Lead": "{{Inner|{{{1}}}}}",
    "Template:Inner": "{{#lsth:{{{1}}}}}",
    "Template:Mention": "See {{{1}}}.",
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return make_run(
        tmp_path_factory.mktemp("included"),
        PAGES,
        pages_per_stream=2,
        base="https://en.wikibooks.org/wiki/Main_Page",
    )


def test_long_articles_are_included(run):
    with open_run(run) as corpus:
        texts = {article.title: " ".join(article.text.split()) for article in corpus.articles()}
    assert texts["Whole"] == texts["Long one"]
    assert texts["Book"] == texts["Book/Chapter"]
    assert texts["Section"] == "The part."
    assert texts["Through a template"] == "Own. Lead three. See Long four."


def test_a_short_subpage_is_included(run):
    with open_run(run) as corpus:
        texts = {article.title: article.text for article in corpus.articles()}
    assert texts["Book/Short"] == "See Chapter. A note."


def test_an_article_that_is_only_named_is_not_kept(run):
    with closing(Survey(run)) as survey:
        assert survey.sealed
        assert survey.definition("Long four") is None
