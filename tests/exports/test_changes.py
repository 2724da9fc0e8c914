"""`diff` and `--since`."""

import random
import shutil
from contextlib import closing

import pytest
from msgspec.structs import replace

from support.dumps import make_run
from support.library import incomplete_run, json_lines, library_run, refusal, succeed
from support.shared import ROOT
from wikiparsed.parser.page import Page
from wikiparsed.parser.pipeline import parse_page
from wikiparsed.parser.wiki import Definition, Wiki
from wikiparsed.storage.row import Counts, Row, seal
from wikiparsed.storage.store import Store
from wikiparsed.storage.store_writer import StoreWriter, create_store


def rows(*arguments):
    return json_lines(succeed(*arguments, "--workers", 1).stdout)


def without(columns, by_id):
    return {key: {name: row[name] for name in row if name not in columns} for key, row in by_id.items()}


def applied(before, changes):
    held = {row["id"]: row for row in before}
    for row in changes:
        change = row.pop("change")
        assert (row["id"] in held) == (change != "added")
        if change == "removed":
            del held[row["id"]]
        else:
            held[row["id"]] = row
    return held


class Month:
    """A wiki that changes at random. `truth` has what became of each page that a reader would notice."""

    def __init__(self, chance):
        self.chance, self.motto, self.truth, self.clock = chance, "Old motto.", {}, 100
        self.pages = {number: self.new_page(number) for number in range(1, 25)}

    def paragraph(self):
        words = " ".join(self.chance.choices(["tea", "pot", "leaf", "cup"], k=self.chance.randint(3, 30)))
        source = f"<ref>{{{{cite book|last=Ames|year=2000|title=Facts|url=https://example.org/{len(words)}}}}}</ref>"
        shapes = [
            f"A {words}.",
            f"A {words}.{source}",
            f"* {words}",
            f"== {words[:7]} ==\nB.",
            "It says {{Motto}}",
            "Same.",
        ]
        return self.chance.choice(shapes)

    def new_page(self, number):
        text = "\n\n".join(["Lead.", *(self.paragraph() for _ in range(self.chance.randint(0, 8)))])
        return Page(f"Page {number}", text, 0, number, number)

    def advance(self):
        for number, page in list(self.pages.items()):
            paragraphs = page.text.split("\n\n")
            paragraphs.insert(self.chance.randint(0, len(paragraphs)), f"New {number}.\n\n{self.paragraph()}")
            edits = [
                (None, {}),
                (None, {"text": page.text.replace("|last", " | last") + "<!-- checked -->", "revision": 900}),
                ("changed", {"text": "\n\n".join(paragraphs), "revision": 901}),
                ("changed", {"text": f"{{{{short description|Tea}}}}{page.text}", "revision": 902}),
                (
                    "changed" if "example.org" in page.text else None,
                    {"text": page.text.replace("example.org", "example.net")},
                ),
                ("moved", {"title": f"Moved {number}", "revision": 903}),
                ("removed", {}),
            ]
            change, edit = self.chance.choice(edits)
            self.truth[number] = change or ("changed" if "{{Motto}}" in page.text else None)
            self.pages[number] = replace(page, **edit)
            if change == "removed":
                del self.pages[number]
        self.motto = "New motto."
        for number in range(30, 33):
            self.pages[number], self.truth[number] = self.new_page(number), "added"

    def definition(self, title):
        return Definition(self.motto) if title == "Template:Motto" else None

    def redirect(self, _title):
        return None

    def exists(self, title):
        return title == "Template:Motto"

    def store(self, run):
        """With the pages in any order, in streams of any size."""
        with Store(library_run()) as like:
            info = like.info
        wiki = Wiki(site=info.site, pages=self)
        articles = [
            parse_page(page, wiki) for page in self.chance.sample([*self.pages.values()], len(self.pages))
        ]
        streams = self.chance.randint(1, 6)
        run.mkdir()
        create_store(run, replace(info, streams=streams, options=replace(info.options, expand="none")))
        with closing(StoreWriter(run)) as writer:
            writer.add(
                [seal(Row(number, Counts(), articles[number::streams], [], [])) for number in range(streams)]
            )
        return run


@pytest.mark.parametrize("seed", range(6))
def test_last_month_and_the_changes_make_this_month(tmp_path, seed):
    month = Month(random.Random(seed))
    old = month.store(tmp_path / "old")
    month.advance()
    new = month.store(tmp_path / "new")
    truth = {number: change for number, change in month.truth.items() if change}
    assert {row["page_id"]: row["change"] for row in rows("diff", old, new)} == truth

    exports = {
        ("position", "revision"): ["chunks", "--max-chars", 80 + 20 * seed, "--overlap", seed % 2 * 20],
        ("revision", "timestamp", "boilerplate"): ["articles"],
    }
    for incidental, (export, *options) in exports.items():
        before = rows("export", export, old, *options)
        after = {row["id"]: row for row in rows("export", export, new, *options)}
        assert applied(before, rows("export", export, new, *options, "--since", old, "--exact")) == after

        changes = rows("export", export, new, *options, "--since", old)
        written = {row["id"] for row in changes}
        had, has = without(incidental, {row["id"]: row for row in before}), without(incidental, after)
        assert without(incidental, applied(before, changes)) == has
        assert written == {key for key in had | has if had.get(key) != has.get(key)}


def test_real_runs_with_a_changed_template_a_move_and_a_filter(tmp_path):
    pages = {"A": "It says {{Motto}}\n[[Category:Kept]]", "B": "Bee.", "C": "Sea.\n[[Category:Kept]]"}
    old = make_run(tmp_path / "old", pages | {"Template:Motto": "yes."}, pages_per_stream=2)
    later = {"A": pages["A"], "Bee": "Bee.", "C": "Sea.", "Template:Motto": "no.", "B": "#REDIRECT [[Bee]]"}
    new = make_run(tmp_path / "new", later, pages_per_stream=3)
    assert json_lines(succeed("diff", old, new, "--workers", 2).stdout) == [
        {"page_id": 1, "title": "A", "change": "changed"},
        {"page_id": 2, "title": "Bee", "change": "moved", "old_title": "B"},
        {"page_id": 3, "title": "C", "change": "changed"},
    ]
    changes = rows("export", "chunks", new, "--since", old, "--category", "Kept")
    assert [(row["title"], row["change"], row["text"]) for row in changes] == [
        ("A", "removed", ""),
        ("A", "added", "It says no."),
        ("C", "removed", ""),
    ]
    assert [row["change"] for row in rows("export", "articles", new, "--since", old, "--title", "B")] == [
        "moved"
    ]


def test_stores_of_two_formats_are_compared(tmp_path):
    old = shutil.copytree(ROOT / "tests" / "fixtures" / "format-1", tmp_path / "old")
    dump = (ROOT / "demo" / "wiki.xml").read_text("utf-8")
    (tmp_path / "new.xml").write_text(dump.replace("The best crops", "The finest crops"), "utf-8")
    new = tmp_path / "new"
    succeed("run", tmp_path / "new.xml", "-o", new, "--no-release", "--workers", 1, "--min-free-gib", 0)
    changed = [row["title"] for row in rows("diff", old, new)]
    assert "Coffee" in changed
    assert len(changed) < len(rows("export", "articles", new))
    held = applied(rows("export", "chunks", old), rows("export", "chunks", new, "--since", old, "--exact"))
    assert held == {row["id"]: row for row in rows("export", "chunks", new)}


def test_runs_that_would_give_false_changes_are_refused(tmp_path):
    stopped = incomplete_run(tmp_path)
    line = refusal("export", "chunks", stopped, "--since", library_run(), "--partial", status=1)
    assert "would pass for changes" in line
    assert "end its name with .jsonl" in refusal(
        "diff", library_run(), library_run(), "-o", tmp_path / "d.parquet"
    )
    sample = make_run(tmp_path / "sample", {"Coffee": "A drink.", "Tea": "Too."}, "--max-pages", 1)
    assert "would count as removed" in refusal("diff", library_run(), sample)
    other = make_run(tmp_path, {"Café": "Um café."}, language="pt")
    assert "enwiki and the later of ptwiki" in refusal("diff", library_run(), other)
