"""Runs the cases in cases/*.yaml. A file is a list of cases; a case has these keys:

name, wikitext          what it shows, and the page
title, language, expand, profile      optional; Test, en, reader and corpus
pages                   optional; the wiki's other pages, full title to text
text, markdown          the expected view, less white space at its ends
links, urls, categories, images, citations      lists of targets, addresses, names, files and UIDs
headings                those of the text
infoboxes               a list of mappings of fields
facts                   a list of "Section > Label: value", of all infoboxes
gaps                    a list of [template, cause, sentence]
description, stub, disambiguation, redirect     the article's attributes
known_failure           why the case fails today; an unexpected pass fails the test
"""

from pathlib import Path

import pytest
import yaml

from support.pages import wiki_with
from wikiparsed import parse_article

INPUTS = {"name", "wikitext", "title", "language", "expand", "profile", "pages", "known_failure"}
VIEWS = {
    "text": lambda article: article.text.strip(),
    "markdown": lambda article: article.markdown.strip(),
    "links": lambda article: [link.target for link in article.links],
    "urls": lambda article: [link.url for link in article.external_links],
    "citations": lambda article: list(article.citation_cache),
    "infoboxes": lambda article: [box.fields for box in article.infoboxes],
    "facts": lambda article: [
        f"{row.section} > " * bool(row.section) + f"{row.label}: {row.value}"
        for box in article.infoboxes
        for row in box.rows
    ],
    "headings": lambda article: [section.title for section in article.sections if section.level],
    "gaps": lambda article: [[gap.template, gap.cause, gap.sentence] for gap in article.gaps],
}


def cases():
    for path in sorted(Path(__file__).with_name("cases").glob("*.yaml")):
        for case in yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader):
            reason = case.get("known_failure")
            marks = [pytest.mark.xfail(reason=reason, strict=True)] if reason else []
            yield pytest.param(case, id=f"{path.stem}: {case['name']}", marks=marks)


@pytest.mark.parametrize("case", list(cases()))
def test_case(case):
    wiki = wiki_with(case.get("pages"), case.get("language", "en"), case.get("expand", "reader"))
    article = parse_article(
        case["wikitext"], title=case.get("title", "Test"), profile=case.get("profile", "corpus"), wiki=wiki
    )
    expected = {key: value for key, value in case.items() if key not in INPUTS}
    assert expected, "the case expects nothing"
    for key, value in expected.items():
        found = VIEWS[key](article) if key in VIEWS else getattr(article, key)
        assert found == (value.strip() if key in ("text", "markdown") else value), key
