import os
import subprocess

import duckdb
import pandas as pd
import pytest

from support.dumps import CTL, make_run
from support.library import AWKWARD_TITLES, PAGES, incomplete_run, json_lines, library_run, refusal, succeed
from support.loading import with_datasets
from wikiparsed.storage.exports.destination import Destination
from wikiparsed.storage.exports.receipt import read_receipt
from wikiparsed.storage.exports.selection import Counters, Selection, select
from wikiparsed.storage.exports.text import TextOptions, export_text

PLAIN = ["Coffee", "Tea", "List of cups", "Twin A", "Ada Quill", "Twin B", *AWKWARD_TITLES]


@pytest.fixture
def export(tmp_path):
    def run(options=None, **asked):
        source = select(library_run(), Selection(**asked))
        counters = export_text(
            source, Destination(tmp_path / "t.jsonl", "jsonl", overwrite=True), options or TextOptions()
        )
        rows = json_lines((tmp_path / "t.jsonl").read_text("utf-8"))
        assert counters.written == len(rows)
        return {row["title"]: row for row in rows}, counters

    return run


def test_by_default_it_holds_the_prose_of_articles(export):
    rows, counters = export()
    assert list(rows) == PLAIN
    sections = ["Coffee is a drink.", "History\n\nIt came from Yemen.\n\nMocha\nAden", "Trade\n\nLarge."]
    assert rows["Coffee"] == {
        "text": "\n\n".join(sections),
        "title": "Coffee",
        "page_id": 1,
        "ns": 0,
        "section_texts": sections,
    }
    assert counters == Counters(written=len(PLAIN), redirects=5, empty=1, non_main=3, disambiguation=1)
    assert counters.seen == len(PAGES)


@pytest.mark.parametrize(
    ("asked", "added"),
    [
        ("include_disambiguation", {"Mercury"}),
        ("include_non_main", {"Category:Drinks", "Category:Unused"}),
        ("include_redirects", {"Java (drink)", "Joe", "Round", "About", "Lost"}),
    ],
)
def test_other_kinds_of_page_are_added_when_asked_for(export, asked, added):
    rows, counters = export(**{asked: True})
    assert set(rows) == set(PLAIN) | added
    assert counters.seen == len(PAGES)


def test_lists_sections_duplicates_and_limits(export):
    rows, _ = export(TextOptions(keep_lists=False))
    assert "Mocha" not in rows["Coffee"]["text"]
    assert "List of cups" not in rows
    rows, _ = export(TextOptions(keep_lists=False, min_section_chars=10))
    assert rows["Coffee"]["text"] == "Coffee is a drink.\n\nHistory\n\nIt came from Yemen."
    assert len(rows["Coffee"]["section_texts"]) == 2
    rows, counters = export(TextOptions(keep_lists=False, dedupe=True, max_pages=5))
    assert list(rows) == ["Coffee", "Tea", "Twin A", "Ada Quill", AWKWARD_TITLES[0]]
    assert counters.duplicates == 1


@pytest.mark.parametrize(
    ("filters", "titles"),
    [
        (["--title", "joe", "--title", "Mercury"], ["Coffee", "Mercury"]),
        (["--category", "drinks"], ["Coffee", "Tea"]),
        (["--category", "Category:Plants", "--category", "1815_births"], ["Tea", "Ada Quill"]),
        (["--category", "Drinks", "--min-citations", "3"], ["Tea"]),
        (["--cohort", "people"], ["Ada Quill"]),
    ],
)
def test_filters(filters, titles):
    done = succeed("export", "text", library_run(), "-o", "-", *filters)
    assert [row["title"] for row in json_lines(done.stdout)] == titles


def test_a_category_that_seems_misspelt_is_named():
    done = succeed("export", "text", library_run(), "--category", "drinks", "--category", "Plnts")
    assert [line["category"] for line in json_lines(done.stderr) if "category" in line] == ["Plnts"]


def test_a_list_of_titles_may_be_saved_on_windows_and_may_have_strays(tmp_path):
    (tmp_path / "titles.txt").write_bytes("Tea \r\n\r\nNo such\r\nTwin_A".encode("utf-16"))
    done = succeed("export", "text", library_run(), "--titles", tmp_path / "titles.txt")
    assert [row["title"] for row in json_lines(done.stdout)] == ["Tea", "Twin A"]
    assert "No such" in done.stderr


def test_both_formats_load_unchanged_in_the_usual_tools(tmp_path):
    for name in ("text.jsonl", "text.parquet"):
        done = succeed("export", "text", library_run(), "-o", tmp_path / name, "--workers", 2)
        assert f"pages seen: {len(PAGES)} pages written: {len(PLAIN)}" in " ".join(done.stdout.split())
    rows = json_lines((tmp_path / "text.jsonl").read_text("utf-8"))
    for path in (tmp_path / "text.jsonl", tmp_path / "text.parquet"):
        assert duckdb.execute("FROM query_table(?)", [str(path)]).fetchall() == [
            tuple(r.values()) for r in rows
        ]
        frame = pd.read_parquet(path) if path.suffix == ".parquet" else pd.read_json(path, lines=True)
        assert frame.assign(section_texts=frame.section_texts.map(list)).to_dict("records") == rows
    program = (
        "import json, datasets\n"
        "for kind, name in ('json', 'text.jsonl'), ('parquet', 'text.parquet'):\n"
        "    print(json.dumps(datasets.load_dataset(kind, data_files=name, split='train').to_list()))"
    )
    loaded = with_datasets(program, tmp_path)
    assert json_lines(loaded) == [rows, rows]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-o", "mine.jsonl"], "--overwrite"),
        (["-o", "text.csv"], ".jsonl or .parquet"),
        (["--cohort", "peeple"], "people"),
        (["--title", "Cofee"], "'Coffee'"),
    ],
)
def test_wrong_calls_change_nothing(tmp_path, arguments, message):
    (tmp_path / "mine.jsonl").write_text("mine")
    assert message in refusal("export", "text", library_run(), *arguments, cwd=tmp_path)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"mine.jsonl": "mine"}


def test_a_file_in_the_receipts_place_is_refused_first_and_replaced_when_asked(tmp_path):
    command = ("export", "text", library_run(), "-o", tmp_path / "t.jsonl")
    (tmp_path / "t.jsonl.receipt").write_text("mine")
    assert "t.jsonl.receipt already exists" in refusal(*command)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"t.jsonl.receipt": "mine"}
    succeed(*command, "--overwrite")
    assert read_receipt(tmp_path / "t.jsonl").rows == len(PLAIN)


def test_no_export_replaces_the_store(tmp_path):
    run = make_run(tmp_path, {"A": "a"})
    assert "part of a run" in refusal("export", "csl", run, "-o", run / "corpus.sqlite3", "--overwrite")
    succeed("verify", run)


@pytest.mark.parametrize("kind", ["text", "chunks", "csl"])
def test_a_page_cannot_steer_a_terminal(tmp_path, kind):
    run = make_run(tmp_path, {"A": "a\x9b2J\u202eb<ref>{{cite book|title=a\x9b2J\u202eb}}</ref>"})
    screen, terminal = os.openpty()
    subprocess.run([*CTL, "export", kind, run], stdout=terminal, check=True)
    shown = os.read(screen, 4096).decode()
    os.close(screen)
    os.close(terminal)
    assert "2J" in shown
    assert shown.isascii()


def test_an_incomplete_run_is_exported_only_when_asked(tmp_path):
    run = incomplete_run(tmp_path)
    assert "--partial" in refusal("export", "text", run, status=1)
    assert [row["title"] for row in json_lines(succeed("export", "text", run, "--partial").stdout)] == PLAIN[
        :-4
    ]


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*CTL, "export", "text", library_run()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""


def test_jsonl_needs_no_heavy_library(tmp_path):
    timed = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    imports = succeed("export", "text", library_run(), "-o", tmp_path / "t.jsonl", env=timed).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "msgspec" in loaded
    assert not loaded & {"pyarrow", "duckdb", "ray", "lxml", "structlog", "wikiparsed.parser.pipeline"}
