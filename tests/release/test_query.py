import csv
import io
import json

import pytest

from support.dumps import copy_run, ctl
from support.small_wiki import HOSTILE
from wikiparsed.errors import UnusableInputError
from wikiparsed.storage.release.query import query
from wikiparsed.storage.release.results import WRITERS


def printed(run, sql, output_format):
    file = io.StringIO(newline="")
    with query(run, sql) as (columns, rows):
        WRITERS[output_format](file, columns, rows)
    return file.getvalue()


def test_the_command_prints_a_table_and_builds_a_missing_release(run, tmp_path):
    bare = copy_run(run, tmp_path / "run", "release")
    done = ctl("query", bare, "SELECT title, inlink_count AS n FROM articles ORDER BY n DESC LIMIT 2")
    assert (done.returncode, done.stdout) == (0, "title   n\n------  -\nCoffee  3\nTea     2\n")


def test_a_table_cannot_steer_a_terminal(run):
    assert printed(run, "SELECT chr(27) || '[2J' || chr(155) || chr(10) AS a", "table").splitlines()[2:] == [
        r"\x1b[2J\x9b\n"
    ]


@pytest.mark.parametrize("output_format", ["csv", "json", "jsonl"])
def test_other_formats_spell_out_controls_on_a_terminal_alone(run, output_format):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    WRITERS[output_format](terminal, ["a"], [["\x9b2J\u202e"]])
    assert r"\x9b2J\u202e" in terminal.getvalue()
    assert "\x9b" in printed(run, "SELECT chr(155) AS a", output_format)


def test_csv_holds_no_formula_and_keeps_numbers(run):
    sql = """SELECT title AS "=a", -1 b, chr(9) || '@x' c, NULL d FROM articles WHERE title LIKE '=%'"""
    assert list(csv.reader(io.StringIO(printed(run, sql, "csv")))) == [
        ["'=a", "b", "c", "d"],
        [f"'{HOSTILE}", "-1", "'\t@x", ""],
    ]


def test_json_keeps_types_and_repeated_column_names(run):
    sql = "SELECT aliases, 1.5 AS a, DATE '2000-01-02' AS a, stub FROM articles WHERE title = 'Tea'"
    expected = {"aliases": ["Chai"], "a": 1.5, "a_": "2000-01-02", "stub": False}
    assert json.loads(printed(run, sql, "json")) == [expected]
    assert json.loads(printed(run, sql, "jsonl")) == expected
    assert json.loads(printed(run, "FROM articles WHERE false", "json")) == []


@pytest.mark.parametrize("output_format", WRITERS)
def test_a_map_may_have_keys_of_any_type(run, output_format):
    text = printed(run, "SELECT [histogram(stub)] AS a FROM articles WHERE title = 'Tea'", output_format)
    assert '[{"false":1}]' in text.replace('""', '"')


@pytest.mark.parametrize(
    "sql",
    [
        "SHOW TABLES",
        "DESCRIBE refs",
        "PIVOT links ON kind USING count(*)",
        "EXPLAIN FROM articles",
        "SELECT 'copy' AS copy, 1 AS set, 2 AS loaded -- export",
    ],
)
def test_duckdbs_other_ways_of_reading_work(run, sql):
    assert json.loads(printed(run, sql, "json"))


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        ("SELECT * FROM article", 'Did you mean "articles"'),
        ("SELEC 1", "syntax error"),
        ("", "only reads"),
        ("SELECT 1; COPY articles TO 'x.csv'", "only reads"),
        ("SET autoinstall_known_extensions = true", "only reads"),
        ("LOAD json", "only reads"),
        ("EXPLAIN ANALYZE COPY articles TO 'x.csv'", "only reads"),
        ("explain (analyse) SET threads = 1", "only reads"),
        ("/* ééé */ copy (PIVOT links ON kind USING count(*)) TO 'x.csv'", "only reads"),
        ("WITH w AS (COPY articles TO 'x.csv') SELECT 1", "only reads"),
    ],
)
def test_a_wrong_query_gets_one_line(run, sql, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UnusableInputError, match=message) as raised:
        printed(run, sql, "table")
    assert "\n" not in str(raised.value)
    assert not list(tmp_path.iterdir())


def test_extensions_are_never_fetched(run):
    sql = "SELECT value FROM duckdb_settings() WHERE name LIKE 'auto%_known_extensions'"
    assert json.loads(printed(run, sql, "json")) == [{"value": "false"}] * 2
