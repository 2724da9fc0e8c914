"""`--page-props` and `--wikidata`, from the command to the release."""

import gzip
import sqlite3
from contextlib import closing

import pyarrow.parquet as pq
import pytest

from support.dumps import ctl, make_run, write_multistream
from support.wikidata import PAGE_PROPS, dump_json
from wikiparsed import open_run, parse_article
from wikiparsed.errors import UnusableInputError
from wikiparsed.storage.wikidata import page_props
from wikiparsed.storage.wikidata.build import build_index, label_languages

PAGES = {
    "Freedonia": "It is {{#property:P297}}. [[de:Freiland]] [[nb:Fridonia]]",
    "No item": "It is {{#property:P297}} nothing.",
    "Not indexed": "Kept. It is {{#property:P297}}.",
    "Firefly (city)": "Newer than the table.",
}


@pytest.fixture(scope="module")
def given(tmp_path_factory):
    folder = tmp_path_factory.mktemp("given")
    (folder / "dump.json").write_bytes(dump_json())
    (folder / "props.sql.gz").write_bytes(gzip.compress(PAGE_PROPS))
    for wiki in ("enwiki", "dewiki"):
        build_index([folder / "dump.json"], folder / wiki, {wiki: label_languages(wiki)}, workers=1)
    return folder


def test_a_run_has_ids_links_and_values_and_keeps_to_its_index(given, tmp_path):
    dump, run = write_multistream(tmp_path, PAGES), tmp_path / "run"
    command = [
        "run",
        dump,
        "-o",
        run,
        "--workers",
        1,
        "--min-free-gib",
        0,
        "--page-props",
        given / "props.sql.gz",
    ]
    done = ctl(*command, "--wikidata", given / "enwiki")
    assert done.returncode == 0, done.stderr
    with open_run(run) as opened:
        assert [(one.wikidata_id, one.badges, one.text.strip()) for one in opened.articles()] == [
            ("Q1", ["Q17437798"], "It is FD."),
            ("", [], "It is nothing."),
            ("Q77", [], "Kept."),
            ("Q2", [], "Newer than the table."),
        ]
        assert "\nwikidata_id: Q1\n" in opened.article("Freedonia").serialize()
        assert (
            parse_article("{{#property:P36}}", title="Freedonia", wiki=opened.wiki).text.strip() == "Firefly"
        )
    assert pq.read_table(run / "release" / "articles")["wikidata_id"].to_pylist() == ["Q1", None, "Q77", "Q2"]
    assert [tuple(row.values()) for row in pq.read_table(run / "release" / "language_links").to_pylist()] == [
        (1, "dewiki", "Freiland"),
        (1, "enwikivoyage", "Freedonia (country)"),
        (1, "nowiki", "Fridonia"),
    ]
    without = ctl(*command)
    assert (without.returncode, "--wikidata" in without.stderr) == (2, True)


def test_ids_need_no_expansion(given, tmp_path):
    with open_run(make_run(tmp_path, PAGES, "--expand", "none", "--wikidata", given / "enwiki")) as run:
        assert [(one.wikidata_id, one.badges) for one in run.articles()][:2] == [
            ("Q1", ["Q17437796"]),
            ("", None),
        ]


@pytest.mark.parametrize(
    ("language", "option", "name", "cause"),
    [
        ("en", "--wikidata", "dewiki", "--wiki enwiki"),
        ("en", "--wikidata", "dump.json", "not a whole Wikidata index"),
        ("en", "--page-props", "dump.json", "not a page_props table"),
        ("de", "--page-props", "props.sql.gz", "belongs to enwiki"),
    ],
)
def test_a_wrong_file_is_refused(given, tmp_path, language, option, name, cause):
    done = ctl(
        "run",
        write_multistream(tmp_path, PAGES, language=language),
        "-o",
        tmp_path / "run",
        option,
        given / name,
    )
    assert (done.returncode, cause in done.stderr, (tmp_path / "run").exists()) == (2, True, False), (
        done.stderr
    )


def test_rows_of_page_props_are_found_wherever_the_file_is_cut_into_pieces(tmp_path, monkeypatch):
    def imported(size):
        pieces = [PAGE_PROPS[:150], *(PAGE_PROPS[at : at + size] for at in range(150, len(PAGE_PROPS), size))]
        monkeypatch.setattr(page_props, "_chunks", lambda _: iter(pieces))
        page_props.import_page_props(tmp_path, tmp_path / "table")
        with closing(sqlite3.connect(tmp_path / "table")) as database:
            return database.execute("SELECT * FROM pages").fetchall()

    assert [imported(size) for size in (1, 7, 1000)] == [[(1, 1), (3, 77)]] * 3


def test_a_cut_table_is_refused(tmp_path):
    (tmp_path / "cut.sql").write_bytes(PAGE_PROPS[:-60])
    with pytest.raises(UnusableInputError, match="cut short"):
        page_props.import_page_props(tmp_path / "cut.sql", tmp_path / "table")
