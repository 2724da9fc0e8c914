"""Gaps, hidden categories and scanned pages, from a dump to every place that tells of them."""

import duckdb
import pytest

from support.dumps import NAMESPACES, make_run
from wikiparsed import open_run
from wikiparsed.ops.run_status import describe, run_status
from wikiparsed.storage.release import build_release

PAGES = {
    "Town": "It is old. It has {{#property:P1082}} people. It is {{gone}} flat."
    "[[Category:Towns]][[Category:Mend]]",
    "Port": "It is new ({{#invoke:Broken|f}}). It has {{#invoke:People|f}} people.[[Category:Mend]]",
    "Book": '<pages index="Book.djvu" from=1 to=4 exclude=3 fromsection=b tosection=a />',
    "Page:Book.djvu/1": "<noinclude>Head</noinclude>Before.<section begin=b />The rain<section end=b />",
    "Page:Book.djvu/2": "fell and fell, un-<noinclude>2</noinclude>",
    "Page:Book.djvu/3": "A plate.",
    "Page:Book.djvu/4": "<section begin=a />ending.<section end=a />After.",
    "Module:Broken": "return {f = function() error('no') end}",
    "Module:People": "return {f = function() return mw.wikibase.getLabel() or '' end}",
    "Category:Towns": "{{Upkeep|hidden=no}}",
    "Category:Mend": "{{Upkeep}}[[Category:Unused]]",
    "Category:Unused": "__HIDDENCAT__",
    "Template:Upkeep": '<table class="ambox"><tr><td>For editors.</table>'
    "{{#ifeq:{{{hidden}}}|no||__HIDDENCAT__}}",
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    run = make_run(tmp_path_factory.mktemp("gaps") / "run", PAGES, namespaces=NAMESPACES | {104: "Page"})
    build_release(run, workers=1)
    return run


def rows(run, table, columns):
    return duckdb.sql(f"SELECT {columns} FROM '{run}/release/{table}/*.parquet'").fetchall()


def test_the_release_lists_each_gap_and_leaves_its_sentence_out(run):
    assert rows(run, "gaps", "*") == [
        (1, "#property", "wikidata", "It has ⟦gap: wikidata⟧ people."),
        (1, "Gone", "missing", "It is ⟦gap: missing⟧ flat."),
        (2, "#invoke:Broken", "lua", "It is new (⟦gap: lua⟧)."),
        (2, "#invoke:People", "wikidata", "It has ⟦gap: wikidata⟧ people."),
    ]
    assert rows(run, "articles", "gap_count") == [(2,), (2,), (0,)]
    assert rows(run, "documents", "text")[:2] == [("It is old. It is flat.",), ("It is new.",)]


def test_the_summary_and_the_report_say_what_was_lost(run):
    summary = describe(run_status(run))
    assert "2 from Wikidata (--wikidata would fill them), 1 from a module that failed" in summary
    assert "calls of templates that the dump lacks: 1" in summary
    assert "#invoke:People (wikidata)" in (run / "release" / "report.html").read_text()


def test_hidden_categories_are_flagged_and_leave_the_frontmatter(run):
    assert rows(run, "page_categories", "*") == [(1, "Towns", False), (1, "Mend", True), (2, "Mend", True)]
    assert rows(run, "categories", "category, hidden") == [("Mend", True), ("Towns", False), ("Unused", True)]
    with open_run(run) as opened:
        assert "categories:\n  - Towns\ninternal_links" in opened.article("Town").serialize()


def test_scanned_pages_are_joined(run):
    assert rows(run, "documents", "text")[2] == ("The rain fell and fell, unending.",)
