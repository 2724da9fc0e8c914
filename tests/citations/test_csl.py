import json

from support.pages import wiki_with
from support.readers import CSL_SCHEMA, cited_by_pandoc, needs_pandoc
from wikiparsed import csl, parse_article
from wikiparsed.parser.datafiles import DATA, load_data


def test_an_item():
    article = parse_article(
        "{{cite journal|last=Lund|first=Ida|author2=Pod Trust|title=Pods|journal=Legumes"
        "|date=3 May 1999|pages=1–9|pmc=12|jstor=34|access-date=2 de março de 2001|orig-date=long ago}}"
    )
    [item] = json.loads(csl.dumps(article.citation_cache.values()))
    CSL_SCHEMA.validate([item])
    assert item == {
        "id": "lund-ida__1999__pods",
        "type": "article-journal",
        "author": [{"family": "Lund", "given": "Ida"}, {"literal": "Pod Trust"}],
        "title": "Pods",
        "container-title": "Legumes",
        "page": "1–9",
        "issued": {"date-parts": [[1999, 5, 3]]},
        "accessed": {"date-parts": [[2001, 3, 2]]},
        "original-date": {"literal": "long ago"},
        "PMCID": "PMC12",
        "custom": {"work_id": article.citations[0].work_id, "parse_status": "clean", "jstor": "34"},
    }
    assert json.loads(csl.encode(article.citations[0], "other")) == item | {"id": "other"}


def test_every_type_in_the_data_is_a_csl_type():
    citations = []
    for path in (DATA / "citations").glob("??.yaml"):
        data = load_data("citations", path.stem)
        names = [*data.get("special", {}), *(names[0] for names in data.get("templates", {}).values())]
        wikitext = "".join(f"<ref>{{{{{name}|title={name}}}}}</ref>" for name in names)
        citations += parse_article(wikitext, wiki=wiki_with(language=path.stem)).citations
    assert len(citations) > 100
    CSL_SCHEMA.validate(json.loads(csl.dumps(citations)))


@needs_pandoc
def test_a_uid_in_any_script_is_a_pandoc_key(tmp_path):
    names = [
        "O'Neil",
        "Ærø",
        "Толстой",
        "村上",
        "김철수",
        "हिन्दी",
        "مُحَمَّد",
        "כֹּהֵן",
        "น้ำ",
        "½ Ⅷ",
        "--",
        "😀",
        "a_b",
        "İ",
    ]
    wikitext = " ".join(
        f"A<ref>{{{{cite book|last={name}|title={name} {n}}}}}</ref>" for n, name in enumerate(names)
    )
    article = parse_article(wikitext, profile="document")
    assert len(article.citations) == len(names)
    assert cited_by_pandoc(article.markdown, csl.dumps(article.citations), tmp_path) == set(
        article.citation_cache
    )
