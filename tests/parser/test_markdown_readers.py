"""Independent readers recover from our Markdown the text and the citations that we meant.

Every test of the sample articles is here, so that one worker parses them once.
"""

import json
import random
import re
import unicodedata
from collections import defaultdict
from functools import cache

import pytest
from msgspec.structs import replace

from support.readers import (
    CSL_SCHEMA,
    cited_by_pandoc,
    commonmark_text,
    meant_text,
    needs_pandoc,
    pandoc_text,
)
from support.samples import sample_articles
from support.shared import needs_shared
from support.wikitext import soup
from wikiparsed import ArticleProfile, csl, parse_article
from wikiparsed.parser.record.blocks import Part, Table
from wikiparsed.parser.record.citations import Ref
from wikiparsed.parser.record.marks import LINK, LINK_TARGET

READERS = [commonmark_text, pytest.param(pandoc_text, marks=needs_pandoc)]
# In a table cell, TeX's pipes are spelled out; an unlabelled link is given an arrow.
RESPELLED = re.compile(r"↗|\\[Vv]ert\{\}|\\?\||\\\{\}|\\(?=[$`])")
NUMBER = re.compile(r"\d+")
WORD = re.compile(
    r"[^\W\d_](?:[^\x00-\x40\x5b-\x60\x7b-\xbf\u2000-\u303f\uff00-\uffef]|[ ,.-]+(?=[^\W\d_]))*"
)


def comparable(text):
    """Markdown raises a digit with a tag where the text view raises it with Unicode."""
    return RESPELLED.sub("", re.sub("[−–]", "-", "".join(unicodedata.normalize("NFKC", text).split())))


def check(articles, read, profile):
    """All in one document, since a call of pandoc costs more than reading a page."""
    corpus = profile == ArticleProfile.CORPUS
    written, meant = [], []
    for article in articles:
        # The corpus profile drops empty headings, and citations are not words of the page.
        parts = [Part("", 0, part.blocks, part.closing) if corpus else part for part in article.parts]
        bare = replace(article, parts=parts, refs=[Ref()] * len(article.refs), profile=profile)
        written.append(bare.markdown)
        meant.append(comparable("".join(meant_text(parts, corpus=corpus))))
    recovered = read("\n\nNEXTPAGE\n\n".join(written)).split("NEXTPAGE")
    for markdown, wanted, found in zip(written, meant, recovered, strict=False):
        found = comparable(found)
        at = next((at for at, pair in enumerate(zip(wanted, found, strict=False)) if len(set(pair)) > 1), 0)
        window = slice(max(0, at - 40), at + 40) if at else slice(None)
        assert found[window] == wanted[window], markdown[:600]
        assert len(found) == len(wanted)
    assert len(recovered) == len(meant)


@pytest.mark.parametrize("profile", ArticleProfile)
@pytest.mark.parametrize("read", READERS)
def test_random_markup(read, profile):
    rng = random.Random(1)
    check([parse_article(soup(rng, 14), title="Test") for _ in range(1500)], read, profile)


@pytest.mark.parametrize("read", READERS)
def test_emphasis_inside_words(read):
    rng, letters = random.Random(2), ["a", "a", "a", "é", "1", " ", "-", "(", "."]

    def emphasised(tags):
        tag, inner = tags[0], tags[1:]
        pieces = [
            emphasised(inner) if inner and rng.random() < 0.5 else rng.choice(letters) for _ in range(6)
        ]
        return f"<{tag}>{''.join(pieces[: rng.randint(1, 6)])}</{tag}>"

    words = [
        rng.choice(letters) + emphasised(rng.choice(["ib", "bi"])) + rng.choice(letters) for _ in range(1500)
    ]
    check([parse_article(f"x{word}") for word in words], read, ArticleProfile.CORPUS)


def neighbourhoods(text):
    """Each run of five signs and marks, with a word, a number or a link's target counted as one."""
    shape = WORD.sub("a", NUMBER.sub("1", LINK_TARGET.sub(LINK, text)))
    return {shape[at : at + 5] for at in range(max(1, len(shape) - 4))}


@cache
def varied_samples():
    """The sample articles, less the paragraphs and rows whose every neighbourhood has come before."""
    seen = defaultdict(set)

    def is_new(place, text):
        before = len(seen[place])
        seen[place] |= neighbourhoods(text)
        return len(seen[place]) > before

    def thinned(blocks):
        for block in blocks:
            if table := block.table:
                rows = [row for row in table.rows if is_new("row", "\n".join(row))]
                if rows:
                    yield replace(block, table=Table(table.caption, table.header, rows))
            elif is_new((block.kind, block.nesting), f"\n{block.text}\n"):
                yield block

    articles = []
    for article in sample_articles():
        parts = [replace(part, blocks=list(thinned(part.blocks))) for part in article.parts]
        parts = [part for part in parts if part.blocks or is_new("heading", part.heading)]
        articles += [replace(article, parts=parts)] if parts else []
    return articles


@needs_shared
@pytest.mark.parametrize("profile", ArticleProfile)
@pytest.mark.parametrize("read", READERS)
def test_sample_articles(read, profile):
    check(varied_samples(), read, profile)


@needs_shared
def test_the_samples_are_valid_and_accounted_for():
    for article in sample_articles():
        census = article.ref_census
        assert census.paired_refs == census.citation_refs + census.note_refs + census.failed_refs
        assert bool(census.failed_refs) <= bool(article.failed_citations)
    CSL_SCHEMA.validate(
        json.loads(csl.dumps(work for article in sample_articles() for work in article.citations))
    )


@needs_shared
@needs_pandoc
def test_pandoc_resolves_the_citations_of_samples(tmp_path):
    """Every tenth article; pandoc takes minutes for all of them."""
    for article in [article for article in sample_articles() if len(article.citations) > 3][::10]:
        markdown = replace(article, profile="document").markdown
        cited = cited_by_pandoc(markdown, csl.dumps(article.citations), tmp_path)
        assert (
            {claim.uid for claim in article.claims if claim.sentence} <= cited <= set(article.citation_cache)
        )
