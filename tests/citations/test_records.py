"""Runs records/*.yaml. A case is the body of one ref (`ref`) and what is expected of it.

Other keys are fields of the record, and `locator`, `quote` and `note`; `wiki` is the language.
Names are written `Family, Given` or `=Literal`. `note` without `title` expects no citation.
"""

from pathlib import Path

import pytest
import yaml

from support.pages import wiki_with
from wikiparsed import parse_article
from wikiparsed.parser.record.plain import plain_line


def cases():
    for path in sorted(Path(__file__).with_name("records").glob("*.yaml")):
        for case in yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader):
            yield pytest.param(case, id=f"{path.stem}: {case['ref'][:50]}")


def written(name):
    return f"={name.literal}" if name.literal else ", ".join(filter(None, (name.family, name.given)))


def view(citation, ref, key):
    if key in ("authors", "editors", "translators"):
        return "; ".join(map(written, getattr(citation, key)))
    if key == "reasons":
        return list(citation.reasons)
    return getattr(ref.uses[0] if key in ("locator", "quote") else citation, key)


@pytest.mark.parametrize("case", list(cases()))
def test_record(case):
    expected = dict(case)
    wiki = wiki_with(language=expected.pop("wiki", "en"))
    article = parse_article(f"A claim.<ref>{expected.pop('ref')}</ref>", title="Test", wiki=wiki)
    ref = article.refs[-1]
    assert plain_line(ref.note) == expected.pop("note", "")
    assert len(article.citations) == bool(expected)
    assert {key: view(article.citations[0], ref, key) for key in expected} == expected
    assert all(citation.raw in case["ref"] and citation.raw for citation in article.citations)
