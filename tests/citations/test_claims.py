import pytest

from support.pages import wiki_with
from wikiparsed import parse_article
from wikiparsed.parser.writers.claims import coverage

WEB = "{{cite web|title=T|url=http://a.example/b%s}}"
REF = f"<ref>{WEB % ''}</ref>"


@pytest.mark.parametrize(
    ("wikitext", "sentence", "label"),
    [
        (f"One. Two.{REF} Three.", "Two.", ""),
        (f'One. He said "Go home. It is late."{REF} Three.', 'He said "Go home. It is late."', ""),
        (f"He said:\n<blockquote>Go home. It is late.{REF}</blockquote>", "Go home. It is late.", ""),
        (
            f"He said:\n<blockquote>Go home. It is late.</blockquote>{REF}\n\nMore.",
            "Go home. It is late.",
            "",
        ),
        (
            f"He said:\n{{{{blockquote|Go home.\n\nIt is late.|author=Ida Lund{REF}}}}}",
            "Go home. It is late.",
            "",
        ),
        (f"{{|\n!Town!!People\n|-\n|Oslo||700{REF}\n|}}", "700", "Oslo"),
        (
            f"{{|\n!Town!!People!!Source\n|-\n|Oslo||700||{REF}\n|-\n|Bergen||300||none\n|}}",
            "Oslo | 700",
            "Oslo",
        ),
        (f"{{{{Infobox town|name=Oslo|population=700{REF}}}}}\nA town.", "700", "population"),
    ],
)
def test_a_use_names_what_it_supports(wikitext, sentence, label):
    [claim] = parse_article(wikitext).claims
    assert (claim.sentence, claim.label.lower()) == (sentence, label.lower())


def test_tags_change_no_text_and_are_no_uses():
    tagged = "One,{{cn}} two {{dubious}}. Three.<ref>%s{{failed verification}}</ref>\n\n{{cn}}\n* A list"
    for profile in ("corpus", "document"):
        article = parse_article(tagged % (WEB % ""), profile=profile)
        assert article.markdown == parse_article(f"One, two. Three.{REF}\n* A list", profile=profile).markdown
    assert [(claim.sentence, claim.tag) for claim in article.tagged_claims][:3] == [
        ("One, two.", "citation-needed"),
        ("One, two.", "dubious"),
        ("Three.", "failed-verification"),
    ]
    assert len(article.claims) == 1
    assert coverage(article.parts, article.refs)[:2] == (2, 1)


@pytest.mark.parametrize(
    ("wikitext", "status"),
    [
        (REF, ""),
        (f"<ref>{WEB % '|archive-url=https://archive.today/x'}</ref>", "dead"),
        (f"<ref>{WEB % '|archive-url=https://archive.today/x|url-status=live'}</ref>", "live"),
        (f"<ref>{WEB % '|deadurl=no'}</ref>", "live"),
        (f"<ref>{WEB % '|url-status=usurped'} {{{{dead link}}}}</ref>", "usurped"),
        ("<ref>[http://a.example/b T]{{dead link|date=May 2020}}, Pod News.</ref>", "dead"),
        (REF + "{{dead link}}", "dead"),
        (REF + " See [http://c.example/d U].{{dead link}}", ""),
        (f"<ref>{WEB % ''}; {WEB % 'c'}{{{{dead link}}}}</ref>", ""),
        (f"<ref>{WEB % '|url-status=live'}</ref><ref>{WEB % '|url-status=dead'}</ref>", "dead"),
    ],
)
def test_the_state_of_a_link(wikitext, status):
    article = parse_article(f"A.{wikitext}")
    assert article.citations[0].url_status == status
    assert not article.tagged_claims


def test_a_retraction_is_noted():
    [citation] = parse_article(f"A.<ref>{WEB % ''}{{{{Retracted|doi=10.1000/r}}}}</ref>").citations
    assert citation.retracted and not citation.identifiers


def test_every_ref_keeps_its_text():
    bodies = [
        WEB % "",
        WEB % "|last=Lund|year=1999",
        f"See {WEB % ''}, p. 3.",
        "Lund 1999, p. 4.",
        "So it is said.",
    ]
    article = parse_article("".join(f"A.<ref>{body}</ref>" for body in bodies) + "{{sfn|Lund|1999}}")
    [citation] = article.citations
    kept = [citation.raw, *citation.other_raw, *(ref.raw for ref in article.refs if ref.raw)]
    assert sorted(kept) == sorted([*bodies, "{{sfn|Lund|1999}}"])


def test_details_are_expanded():
    wiki = wiki_with({"Template:Seite": "S. {{{1}}}"}, "de")
    article = parse_article(f'A.<ref name=a details="{{{{Seite|5}}}}">{WEB % ""}</ref>', wiki=wiki)
    assert [claim.locator for claim in article.claims] == ["S. 5"]
