import random

import pyarrow.parquet as pq
import pytest

from support.dumps import make_run
from support.library import json_lines, library_run, refusal, succeed
from support.servers import word_tokenizer
from wikiparsed import Article, parse_article
from wikiparsed.parser.record.blocks import Block, Part, Table
from wikiparsed.parser.record.facts import Fact, Infobox
from wikiparsed.storage.exports.budget import Budget
from wikiparsed.storage.exports.chunks import article_chunks


def ref(name):
    return f"<ref>{{{{cite book|last={name}|year=2000|title=Facts}}}}</ref>"


def words(text):
    return len(text.split())


def chunked(wikitext, limit, title="T", **budget):
    return article_chunks(parse_article(wikitext, title=title), Budget(limit, **budget))


def texts(wikitext, limit, **budget):
    return [chunk.text for chunk in chunked(wikitext, limit, **budget)]


def texts_and_authors(wikitext, limit):
    return [
        (chunk.text, [uid.partition("__")[0] for uid in chunk.citations])
        for chunk in chunked(wikitext, limit)
    ]


def test_no_chunk_crosses_a_heading_and_closing_sections_are_left_out():
    chunks = chunked("Lead.\n== A ==\n=== B ===\nDeep.\n== C ==\nNext.\n== See also ==\n* [[Other]]", 1000)
    assert [(chunk.heading_path, chunk.text) for chunk in chunks] == [
        ([], "Lead."),
        (["A", "B"], "Deep."),
        (["C"], "Next."),
    ]


def test_sentences_stay_whole_and_keep_their_own_citations():
    wikitext = f"Dr. Lee came home.{ref('Ames')} She sat down. "
    wikitext += f"The night was long.{ref('Bell')} It ended well enough."
    assert texts_and_authors(wikitext, 35) == [
        ("Dr. Lee came home. She sat down.", ["ames"]),
        ("The night was long.", ["bell"]),
        ("It ended well enough.", []),
    ]


def test_the_parts_of_an_overlong_sentence_keep_the_citations_that_support_them():
    wikitext = f"It has [[red]] walls,{ref('Ames')} a roof of old tiles and a very tall tower.{ref('Bell')}"
    assert texts_and_authors(wikitext, 20) == [
        ("It has red walls, a", ["ames", "bell"]),
        ("roof of old tiles", ["bell"]),
        ("and a very tall", ["bell"]),
        ("tower.", ["bell"]),
    ]


def test_sentences_without_spaces_gain_none():
    assert [chunk.text for chunk in chunked("今日は晴れです。" * 5, 20)] == [
        "今日は晴れです。" * n for n in (2, 2, 1)
    ]


def test_a_table_is_cut_between_rows_under_its_header():
    rows = ["! Town !! Size", f"| Ax || 1{ref('Ames')}", "| By || 2", f"| Cy || 3{ref('Bell')}"]
    wikitext = "{|\n" + "\n|-\n".join(rows) + "\n|}\nAfter."
    header = "| Town | Size |\n| --- | --- |\n"
    assert texts_and_authors(wikitext, 55) == [
        (header + "| Ax | 1 |\n| By | 2 |", ["ames"]),
        (header + "| Cy | 3 |\n\nAfter.", ["bell"]),
    ]


def test_a_row_too_long_for_its_header_names_its_columns():
    wikitext = f"{{|\n! Town !! Story\n|-\n| Ax || It was built on a hill.{ref('Ames')}\n|}}"
    assert texts_and_authors(wikitext, 40) == [("Town: Ax\nStory: It was built on a hill.", ["ames"])]


def test_a_split_table_repeats_its_group():
    table = Table(
        "", ["Town", "Size"], [["North", ""], ["Ax", "1"], ["By", "2"], ["South", ""], ["Cy", "3"]], [0, 3]
    )
    article = Article("T", parts=[Part("", 0, [Block("table", "", table=table)])])
    header = "| Town | Size |\n| --- | --- |\n"
    assert [(chunk.kind, chunk.text) for chunk in article_chunks(article, Budget(60))] == [
        ("table", header + rows)
        for rows in ("| North |  |\n| Ax | 1 |", "| North |  |\n| By | 2 |", "| South |  |\n| Cy | 3 |")
    ]


def test_facts_name_their_subject_and_keep_their_citations():
    article = parse_article(f"It is a country.{ref('Ames')}", title="Exampleland")
    [uid] = article.citation_cache
    facts = [
        Fact("", "Capital", "Midtown", citations=[uid]),
        Fact("Area", "Total", "5 km²"),
        Fact("", "Motto", "First we think. Then we act. Then we sit down and rest."),
        Fact("", "Code", "9"),
    ]
    article.infoboxes = [Infobox("Infobox country", {}, rows=facts)]
    assert [
        (chunk.kind, chunk.text, chunk.citations) for chunk in article_chunks(article, Budget(64))[1:]
    ] == [
        ("facts", "Exampleland, Capital: Midtown\nExampleland, Area, Total: 5 km²", [uid]),
        ("facts", "Exampleland, Motto:\nFirst we think. Then we act.", []),
        ("facts", "Exampleland, Motto:\nThen we sit down and rest.", []),
        ("facts", "Exampleland, Code: 9", []),
    ]


def test_lists_keep_their_nesting_and_numbers_across_chunks():
    chunks = chunked("# Boil water\n#* in a pot\n#: slowly\n# Add leaves\n## green\n## black\n# Wait", 40)
    assert [(chunk.kind, chunk.text) for chunk in chunks] == [
        ("list", "1. Boil water\n   - in a pot\n   slowly"),
        ("list", "2. Add leaves\n   1. green\n   2. black"),
        ("list", "3. Wait"),
    ]


def test_a_chunk_has_its_context_and_the_address_of_its_section():
    wikitext = (
        "{{short description|A drink}}\nLead.\n== Use ==\n=== At [[home|5% ''home'']] ===\nA.\n== use ==\nB."
    )
    assert [(chunk.context, chunk.url.partition("/wiki/")[2]) for chunk in chunked(wikitext, 99, "Tea")] == [
        ("Tea: A drink", "Tea"),
        ("Tea: A drink\nUse > At 5% home", "Tea#At_5%25_home"),
        ("Tea: A drink\nuse", "Tea#use_2"),
    ]


def test_a_scrap_takes_a_sentence_from_its_neighbour():
    sentence = "This one has exactly six words."
    assert list(map(words, texts(f"{sentence} " * 5 + "The end.", 32, tokens=words))) == [24, 8]


def test_an_overlap_is_of_whole_sentences_where_one_fits():
    wikitext = f"Aaa is first. Bbb is next.{ref('Ames')}\n\nCcc is a good deal longer.\n\nDdd is the last."
    chunks = chunked(wikitext, 45, overlap=15)
    assert [(chunk.text, len(chunk.citations)) for chunk in chunks] == [
        ("Aaa is first. Bbb is next.", 1),
        ("Bbb is next.\n\nCcc is a good deal longer.", 1),
        ("deal longer.\n\nDdd is the last.", 0),
    ]


def test_a_budget_in_tokens_ignores_the_cut_and_padding_in_the_tokenizers_file(tmp_path):
    (tmp_path / "tokenizer.json").write_bytes(word_tokenizer())
    run = make_run(tmp_path, {"Long": "It has four words. " * 20})
    budget = ["--max-tokens", 32, "--tokenizer", tmp_path]
    assert [words(row["text"]) for row in json_lines(succeed("export", "chunks", run, *budget).stdout)] == [
        28,
        28,
        24,
    ]
    assert "go together" in refusal("export", "chunks", run, *budget[:2])
    assert "half of the budget" in refusal("export", "chunks", run, *budget, "--overlap", 17)


def test_ids_are_distinct_and_outlive_edits_elsewhere():
    twice = "== A ==\nThe same sentence.\n\nThe same sentence."
    before, after = chunked(twice, 20), chunked("A new lead.\n" + twice, 20)
    assert len({chunk.id for chunk in before}) == 2
    assert [chunk.id for chunk in before] == [chunk.id for chunk in after[1:]]


@pytest.mark.parametrize("seed", range(30))
def test_the_limit_holds_and_no_text_is_lost(seed):
    chance = random.Random(seed)

    def phrase():
        sizes = chance.choices([1, 4, 9, 70], [9, 9, 9, 1], k=chance.randint(1, 40))
        return " ".join("W" + "x" * size + chance.choice(["", "", ",", "."]) for size in sizes)

    shapes = [
        "{}",
        "* {}\n* {}",
        "<pre>{}\n\n{}</pre>",
        "<math>{}</math>",
        "{{|\n|+ {}\n! A !! B\n|-\n| {} || b\n|}}",
    ]
    wikitext = "\n\n".join(chance.choice(shapes).format(phrase(), phrase()) for _ in range(8))
    limit = chance.choice([20, 60, 200])
    chunks = chunked(wikitext, limit)
    assert all(0 < len(chunk.text) <= limit for chunk in chunks)
    assert sum(chunk.text.count("x") for chunk in chunks) == wikitext.count("x")

    def tokens(text):  # as with a real tokenizer, the counts of two texts do not add up to that of both
        return (len(text) + 7 * text.count("\n\nW")) // 3

    limit, overlap = chance.choice([32, 80]), chance.choice([0, 10])
    heading = f"{{{{short description|{phrase().replace('x', 'y')}}}}}\n== {phrase().replace('x', 'y')} ==\n"
    chunks = chunked(
        heading + wikitext,
        limit,
        "Y" * chance.choice([1, 200]),
        tokens=tokens,
        special_tokens=2,
        overlap=overlap,
    )
    assert all(chunk.context and tokens(f"{chunk.context}\n\n{chunk.text}") + 2 <= limit for chunk in chunks)
    repeated = sum(chunk.text.count("x") for chunk in chunks) - wikitext.count("x")
    assert repeated >= 0 if overlap else repeated == 0


def test_the_command_writes_the_same_to_both_formats(tmp_path):
    rows = json_lines(succeed("export", "chunks", library_run(), "--category", "Drinks").stdout)
    succeed("export", "chunks", library_run(), "--category", "Drinks", "-o", tmp_path / "c.parquet")
    assert pq.read_table(tmp_path / "c.parquet").to_pylist() == rows
    history = rows[1]
    assert (history["title"], history["heading_path"], history["position"]) == ("Coffee", ["History"], 1)
    assert (history["url"], history["text"]) == (
        "https://en.wikipedia.org/wiki/Coffee#History",
        "It came from Yemen.\n\n- Mocha\n- Aden",
    )
    assert [(source["uid"], source["url"]) for source in history["sources"]] == [
        (history["citations"][0], "https://example.org/1")
    ]
