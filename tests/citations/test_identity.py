import json
from itertools import permutations

import pytest

from wikiparsed import csl, parse_article


def page(*bodies, title="Test"):
    refs = (f"{{{{cite {body}}}}}" if "=" in body.partition("[")[0] else body for body in bodies)
    return parse_article("".join(f"<ref>{ref}</ref>" for ref in refs), title=title)


@pytest.mark.parametrize(
    "bodies",
    [
        (
            "journal|title=A|doi=10.1234/ABC",
            "journal|title=B|doi=doi:10.1234/abc",
            "web|url=https://doi.org/10.1234%2Fabc",
        ),
        ("journal|title=A|doi=https://dx.doi.org/10.1234/abc", 'Lund (1999). "A". doi:10.1234/Abc.'),
        ("book|title=A|isbn=0-306-40615-2|page=1", "book|title=a.|isbn=978 0306406157|page=2"),
        ("arXiv|title=A|eprint=2101.00001v1", "web|title=A|url=https://arxiv.org/abs/2101.00001v3"),
        ("web|title=A|url=http://www.A.example/b/", "news|title=A|url=https://a.example/b?utm_source=x#top"),
        ("web|title=A|url=http://a.example/b", "[https://web.archive.org/web/2012/http://a.example:80/b A]"),
        (
            "book|title=A|url=//books.google.com/books?id=abcdefghijkl&pg=PA1",
            "book|title=A|url=//books.google.de/books?id=abcdefghijkl&pg=PA2",
        ),
        (
            "book|title=“Beans”|last=Lund|first=Ida|year=1999",
            "book|title=beans.|author=Ida Lund|date=May 1999",
        ),
        ("book|title=Beans|last=Lund|first=Ida|year=1999", "Lund, Ida (1999). ''Beans''. Pod Press. p. 3."),
    ],
)
def test_one_work(bodies):
    [citation] = page(*bodies).citations
    assert citation.uses == len(bodies)
    assert {page(body, title=body[:4]).citations[0].work_id for body in bodies} == {citation.work_id}


@pytest.mark.parametrize(
    "bodies",
    [
        ("journal|title=A|issn=0317-8471", "journal|title=B|issn=0317-8471"),
        ("journal|journal=J|volume=1|issn=0317-8471", "journal|journal=J|volume=2|issn=0317-8471"),
        ("book|last=Lund|year=1999|title=Beans, Part I", "book|last=Lund|year=1999|title=Beans, Part II"),
        ("book|last=Lund|year=1999|title=C", "book|last=Lund|year=1999|title=C++"),
        ("book|last=Lund|title=Beans|volume=1", "book|last=Lund|title=Beans|volume=2"),
        ("book|last=Lund|title=किल", "book|last=Lund|title=कुल"),
        ("book|title=B|chapter=One|isbn=0306406152", "book|title=B|chapter=Two|isbn=0306406152"),
        (
            "encyclopedia|encyclopedia=E|title=One|isbn=0306406152",
            "encyclopedia|encyclopedia=E|title=Two|isbn=0306406152",
        ),
        (
            "book|title=B|chapter=One|doi=10.1007/978-0-306-40615-7",
            "book|title=B|chapter=Two|doi=10.1007/978-0-306-40615-7",
        ),
        (
            "book|title=B|chapter=One|url=http://a.example/b",
            "book|title=B|chapter=Two|url=http://a.example/b",
        ),
        ("book|title=A|isbn=1234567890", "book|title=B|isbn=1234567890"),
        ("web|title=A|url=http://a.example/", "web|title=B|url=http://a.example/"),
        ("web|title=A|url=http://a.example/?id=1", "web|title=A|url=http://a.example/?id=2"),
        ("web|title=A|url=http://a.example/x#/1", "web|title=A|url=http://a.example/x#/2"),
        ("web|title=A|url=http://a.example/Ab", "web|title=A|url=http://a.example/aB"),
        ("news|title=Obituaries|work=Pod|date=1 May 1999", "news|title=Obituaries|work=Pod|date=2 May 1999"),
        ("journal|title=On waves|url=http://a.example/b", "journal|title=On fields|url=http://a.example/b"),
        ("web|title=Beans|url=http://a.example/b", "web|title=Beans and peas|url=http://a.example/b"),
        ("book|title=Roots|isbn=0306406152", "book|title=Leaves|isbn=0306406152"),
        ("book|title=Beans: Roots|isbn=0306406152", "book|title=Beans: Leaves|isbn=0306406152"),
        ("web|title=A|year=2001|url=http://a.example/b", "web|title=A. II|year=2002|url=http://a.example/b"),
        (
            "journal|title=A|doi=10.1000/a|url=//a.example/b",
            "journal|title=A|doi=10.1000/b|url=//a.example/b",
        ),
        ("journal|title=A|doi=10.1000/a|pmid=1", "journal|title=B|doi=10.1000/b|pmid=1"),
        ("patent|country=US|number=1", "patent|country=US|number=2"),
    ],
)
def test_two_works(bodies):
    article = page(*bodies)
    assert len(article.citation_cache) == len({citation.work_id for citation in article.citations}) == 2
    assert [ref.uses[0].uid for ref in article.refs] == list(article.citation_cache)


@pytest.mark.parametrize(
    "bodies",
    [
        ("journal|title=A|doi=10.1000/a|pmid=1", "journal|title=A.|pmid=1|pmc=2", "journal|title=B|pmc=2"),
        ("journal|title=A|doi=10.1000/a|url=http://a.example/b", "web|title=A|url=http://a.example/b"),
        ("book|title=A|isbn=0306406152", "book|title=A: B|isbn=0306406152"),
        ("web|title=A|url=http://a.example/b", "http://a.example/b", "[http://a.example/b Pod News - A]"),
    ],
)
def test_one_work_by_what_its_records_share_in_any_order(bodies):
    pages = [page(*order).citations for order in permutations(bodies)]
    assert {(work.work_id, work.uses) for works in pages for work in works} == {
        (pages[0][0].work_id, len(bodies))
    }


def test_a_bare_address_joins_neither_of_two_works():
    bodies = [
        "web|title=A|url=http://a.example/b",
        "http://a.example/b",
        "web|title=B|url=http://a.example/b",
    ]
    assert [work.title for work in page(*bodies).citations] == ["A", "", "B"]


def test_a_shared_uid_gets_suffixes_whatever_the_order():
    bodies = ["book|last=Lund|year=1999|title=Beans I", "book|last=Lund|year=1999|title=Beans II"]
    uids = page(*bodies).citation_cache
    assert set(uids) == set(page(*reversed(bodies)).citation_cache)
    assert all(uid == f"lund__1999__beans__{work.work_id[:8]}" for uid, work in uids.items())

    apart = [page(body).citations[0] for body in [*bodies, bodies[0]]]
    assert [item["id"] for item in json.loads(csl.dumps(apart))] == list(uids)
    assert {citation.uid for citation in apart} == {"lund__1999__beans"}


def test_a_later_citation_completes_the_record():
    article = page("http://a.example/b", "web|url=http://a.example/b|title=Beans|last=Lund|year=1999")
    [citation] = article.citations
    assert (citation.uid, citation.parse_status, citation.reasons) == ("lund__1999__beans", "clean", ())


def test_other_pages_of_one_article_belong_to_the_use():
    article = page("journal|title=A|pmid=1|pages=10–19", "journal|title=A|pmid=1|pages=12")
    assert article.citations[0].pages == "10–19"
    assert [claim.locator for claim in article.claims] == ["", "p. 12"]


def test_an_unresolved_short_ref_is_no_match_for_another_pages():
    first, second = (page("Lund 1999, p. 3", title=title).citations[0] for title in "AB")
    assert first.reasons[0] == "unresolved_short_ref"
    assert first.work_id != second.work_id
