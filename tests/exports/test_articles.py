import json
import random

import pytest

from support.dumps import make_run
from support.library import json_lines, library_run, names_in, refusal, succeed
from support.loading import with_datasets
from wikiparsed.storage.exports.recurrence import Tally

ICON = '<indicator name="{{{id}}}">[[File:{{{image}}}]]</indicator>'
BOX = '<table class="metadata ambox ambox-{{{type}}}"><tr><td>{{{text}}}</td></tr></table>'
PAGES = {
    "Café *forte*": """{{Ouro}}{{Sem provas}}{{Atual}}\
O '''café''' tem <math>x^2</math> grãos.\
<ref>{{cite book|last=Ames|year=2000|title=Factos}}</ref> Cresce bem.
== Tipos ==
{|
! Nome
|-
| Bica
|}
== Ver também ==
* [[Chá]]
[[Category:Bebidas]]""",
    "Chá": "{{Faixa}}O chá vem de longe, e bebe-se quente.",
    **{
        f"Vila {name}": f"'''{name}''' é uma vila de [[{name}land|{name}lândia]], com {ord(name)} casas."
        for name in "ABCDEFGHIJKL"
    },
    "Vila única": "{{Resumo|Única}}",
    "Template:Resumo": "{{{1}}}: esta frase foi escrita por um modelo, e só aparece aqui.",
    "Template:Topo": ICON,
    "Template:Ouro": "{{Topo|id=featured-star|image=Estrela.svg}}",
    "Template:Faixa": "{{#if:{{{estrela|}}}|{{Topo|id=featured-star}}{{Aviso}}}}"
    "<noinclude>{{Aviso}}</noinclude>",
    "Template:Aviso": BOX,
    "Template:Sem provas": "{{Aviso|type=content|text=Faltam fontes.}}",
    "Template:Atual": "{{Aviso|type=notice|text=É recente.}}",
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return make_run(tmp_path_factory.mktemp("pt"), PAGES, language="pt", pages_per_stream=5)


@pytest.fixture(scope="module")
def rows(run):
    return json_lines(succeed("export", "articles", run, library_run(), "--workers", 2).stdout)


def test_a_row_holds_an_article_and_its_signals(rows):
    assert rows[0] == {
        "id": "ptwiki/1",
        "page_id": 1,
        "title": "Café *forte*",
        "wiki": "ptwiki",
        "language": "pt",
        "url": "https://pt.wikipedia.org/wiki/Caf%C3%A9_*forte*",
        "revision": 1001,
        "timestamp": "2024-05-06T07:08:09Z",
        "wikidata_id": None,
        "description": "",
        "text": "# Café \\*forte\\*\n\nO **café** tem $x^2$ grãos. Cresce bem.\n\n"
        "## Tipos\n\n| Nome |\n| --- |\n| Bica |\n",
        "facts": [],
        "categories": ["Bebidas"],
        "words": 7,
        "sentences": 2,
        "cited_sentences": 1,
        "gaps": 0,
        "stub": False,
        "quality": "featured",
        "cleanup_banners": ["Sem provas"],
        "cleanup_tags": [],
        "boilerplate": 0,
    }


def test_no_mark_means_none_only_on_a_wiki_whose_marks_are_known(rows):
    marks = {row["title"]: (row["quality"], row["cleanup_banners"]) for row in rows}
    assert (marks["Chá"], marks["Tea"]) == (("", []), (None, None))


def test_articles_made_from_one_pattern_or_by_a_template_are_boilerplate(rows):
    shares = {row["title"]: row["boilerplate"] for row in rows if row["wiki"] == "ptwiki"}
    assert shares == {title: float(title.startswith("Vila")) for title in shares}


def test_a_full_tally_keeps_what_recurs():
    tally, chance = Tally(capacity=1000), random.Random(0)
    for page in range(2000):
        tally.add([*(chance.getrandbits(32) for _ in range(10)), *[7] * (page % 10 == 0)])
    assert tally.recurring() == {7}


def test_datasets_loads_each_wiki_in_each_format(tmp_path, run, rows):
    formats = ["parquet", "jsonl.gz", "jsonl.zst"]
    for name in formats:
        succeed(
            "export",
            "articles",
            run,
            library_run(),
            "-o",
            tmp_path / name / "set",
            "--format",
            name,
            "--shard-mb",
            0.002,
        )
    assert names_in(tmp_path / "parquet" / "set" / "data" / "ptwiki")[:2] == [
        "part-00000.parquet",
        "part-00001.parquet",
    ]
    program = (
        "import json, sys, datasets\n"
        "for name in sys.argv[1:]:\n"
        "    for config in None, 'enwiki':\n"
        "        print(json.dumps(datasets.load_dataset(f'{name}/set', config, split='train').to_list()))"
    )
    loaded = with_datasets(program, tmp_path, *formats)
    # From JSON, Arrow reads a timestamp as a time, and writes it back in its own way.
    found = [[row | {"timestamp": ""} for row in json.loads(line)] for line in loaded.splitlines()]
    whole = [row | {"timestamp": ""} for row in rows]
    assert found == [whole, [row for row in whole if row["wiki"] == "enwiki"]] * 3


def test_overwriting_leaves_no_old_shard_and_spares_a_users_data(tmp_path, run):
    succeed("export", "articles", run, library_run(), "-o", tmp_path / "set")
    succeed("export", "articles", run, "-o", tmp_path / "set", "--overwrite")
    assert names_in(tmp_path / "set" / "data") == ["ptwiki"]
    (tmp_path / "data").mkdir()
    assert "would be lost" in refusal("export", "articles", run, "-o", tmp_path, "--overwrite")
    assert "one run for each wiki" in refusal("export", "articles", run, run, "-o", tmp_path / "twice")
    assert names_in(tmp_path) == ["data", "set"]
