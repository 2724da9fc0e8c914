"""Stores of demo/wiki.xml as each released format wrote them. They are never written again."""

import json
import shutil
from types import SimpleNamespace

import pyarrow.parquet as pq
import pytest

from support.dumps import ctl
from support.shared import ROOT
from wikiparsed import Wiki, open_run, parse_article
from wikiparsed.parser.wiki import Site
from wikiparsed.storage.formats import FORMAT_VERSION
from wikiparsed.storage.release.graph import graph_rows
from wikiparsed.storage.release.staging import Stream

DIGESTS = {
    1: "70e764a634dfc0907a947a49d33b3e48d0643a9ac6a4b4e76c6a235488c10444",
    2: "55416ba290142b942451349513547f72f824dccbb63e42dd8d4b255cd176c240",
}


@pytest.fixture(params=DIGESTS)
def version(request):
    return request.param


@pytest.fixture
def store(version, tmp_path):
    return shutil.copytree(ROOT / "tests" / "fixtures" / f"format-{version}", tmp_path / "run")


def test_every_format_has_a_store():
    assert list(DIGESTS) == list(range(1, FORMAT_VERSION + 1))


def test_it_verifies(store, version):
    verdict = json.loads(ctl("verify", store, "--deep", "--json").stdout)
    assert (verdict["ok"], verdict["digest"]) == (True, DIGESTS[version])


def test_its_articles_and_templates_are_whole(store):
    with open_run(store) as run:
        assert len(list(run.articles())) == 5
        coffee = run.article("Cup of joe", profile="document")
        assert parse_article("{{Brew ratio|18|36}}", wiki=run.wiki).text == "1:2"
    assert "C₈H₁₀N₄O₂. The best crops grow above 1,000 metres (3,300 ft)." in coffee.text
    assert "| *Coffea arabica* | 0.8% | 1.4% |" in coffee.markdown
    assert "*[Coffea](Coffea)* plants.[@ukers-william-h__1922__all]" in coffee.markdown
    assert "[^1]: The ratio is by weight." in coffee.markdown
    assert coffee.citation_cache["denoeud-france__2014__the"].identifiers["doi"] == "10.1126/science.1255274"
    assert (coffee.infoboxes[0].fields["origin"], coffee.categories) == ("Yemen", ["Coffee", "Hot drinks"])
    assert ("origin", "Yemen") in [(row.label, row.value) for row in coffee.infoboxes[0].rows]


def test_it_gives_a_release(store):
    assert ctl("export", "release", store, "-o", store / "release").returncode == 0
    question = "SELECT count(*) FROM refs JOIN articles USING (page_id) WHERE articles.title = 'Coffee'"
    assert ctl("query", store, question, "--format", "csv").stdout.split()[1:] == ["2"]


@pytest.mark.parametrize("version", [1])
def test_the_release_of_format_1_says_what_it_cannot_know(store):
    assert ctl("export", "release", store, "-o", store / "release").returncode == 0
    assert "in format 1" in (store / "release" / "README.md").read_text("utf-8")
    unknown = {
        "articles": "gap_count",
        "page_categories": "hidden",
        "categories": "hidden",
        "refs": "retracted",
    }
    for table, column in unknown.items():
        assert set(pq.read_table(store / "release" / table)[column].to_pylist()) == {None}


@pytest.mark.parametrize(("stored", "knowable"), [(1, False), (2, True)])
def test_format_1_cannot_say_whether_a_page_of_another_content_namespace_exists(stored, knowable):
    wiki = Wiki(site=Site("es", base="https://es.wikipedia.org/wiki/", namespaces={104: "Anexo"}))
    redirect = SimpleNamespace(page_id=1, ns=0, title="Ríos", target="Anexo:Ríos", fragment="")
    row = SimpleNamespace(stream_id=0, articles=[], redirects=[redirect])
    [staged] = dict(graph_rows(Stream(row, "", wiki, False, stored), []))["redirects"]
    assert staged.knowable is knowable


def test_a_release_of_an_older_version_is_not_sliced_and_is_named_when_a_query_fails(store, tmp_path):
    release = store / "release"
    assert ctl("export", "release", store, "-o", release).returncode == 0
    facts = json.loads((release / "release.json").read_bytes())
    del facts["tables"]["gaps"]
    (release / "release.json").write_text(json.dumps(facts))
    for table in ("gaps", "refs"):
        shutil.rmtree(release / table)
    assert "an older version" in ctl("query", store, "FROM gaps").stderr
    assert ctl("export", "slice", store, "-o", tmp_path / "slice", "--category", "Coffee").returncode == 0
