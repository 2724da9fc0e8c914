"""One small wiki with a page of every kind that the exports tell apart, and its run."""

import atexit
import json
import shutil
import sqlite3
import tempfile
from contextlib import chdir, closing
from functools import cache
from pathlib import Path
from subprocess import CompletedProcess

from typer.testing import CliRunner

from support.dumps import copy_run, ctl, make_run
from wikiparsed.ops.cli import app

BEANS = "{{cite book|last=Smith|first=Jane|year=1999|title=Beans|isbn=978-0-306-40615-7}}"
AWKWARD_TITLES = [
    "../x",
    "AC/DC",
    "CON",
    "NUL.txt",
    "é" * 127,
    "Nice",
    "NICE",
    "C",
    "C++",
    "-rf",
    "?",
    "A*b\\c",
]
PAGES = {
    "Coffee": f"""'''Coffee''' is a [[drink]].<ref>{BEANS}</ref>

== History ==
It came from Yemen.<ref>{{{{cite web|title=Ports I|last=Ali|year=2001|url=https://example.org/1}}}}</ref>
* Mocha
* Aden

== Trade ==
Large.

[[Category:Drinks]]""",
    "Tea": f"""Tea is older.<ref>{BEANS.replace("|isbn", "|publisher=Leaf Press|isbn")}</ref>
It sailed.<ref>{{{{cite web|title=Ports II|last=Ali|year=2001|url=https://example.org/2}}}}</ref>
It is hot.<ref>{{{{cite web|title=Kettles|last=Wu|year=2010|url=https://example.org/3}}}}</ref>
[[Category:Drinks]] [[Category:Plants]]""",
    "Java (drink)": "#REDIRECT [[Coffee#History]]",
    "Joe": "#REDIRECT [[Java (drink)]]",
    "Round": "#REDIRECT [[About]]",
    "About": "#REDIRECT [[Round]]",
    "Lost": "#REDIRECT [[Nowhere]]",
    "Mercury": "Mercury may be a metal or a planet.\n{{disambiguation}}",
    "Blank": "<!-- nothing -->",
    "List of cups": "== Cups ==\n=== Small ===\n* Demitasse",
    "Twin A": "The same words.",
    "Ada Quill": "{{Infobox person|name=Ada Quill}}\nAda Quill wrote.\n[[Category:1815 births]]",
    "Twin B": "The same words.",
    "Category:Drinks": "Things to drink.",
    "Category:Unused": "Nothing is here.",
    "Template:Greeting": "Hello, {{{1}}}!",
    **{title: f"This is page {number}." for number, title in enumerate(AWKWARD_TITLES)},
}
ARTICLES = [title for title, text in PAGES.items() if ":" not in title and "#REDIRECT" not in text]


@cache
def library_run():
    """Made once for all tests, which only read it."""
    folder = tempfile.mkdtemp(prefix="library-")
    atexit.register(shutil.rmtree, folder)
    return make_run(folder, PAGES, pages_per_stream=4)


def incomplete_run(folder):
    """A copy of the run that lacks its last stream and its title indexes, as a stopped run does."""
    run = copy_run(library_run(), Path(folder, "stopped"))
    with closing(sqlite3.connect(run / "corpus.sqlite3")) as database:
        database.executescript(
            """DROP TRIGGER streams_no_delete; DROP TRIGGER titles_no_delete;
            DROP INDEX titles_by_title; DROP INDEX titles_by_target;
            DELETE FROM streams WHERE stream_id = (SELECT max(stream_id) FROM streams);
            DELETE FROM titles WHERE stream_id NOT IN (SELECT stream_id FROM streams);"""
        )
    return run


def call(*arguments, cwd=".", **options):
    """As `ctl`, but in this process unless an option needs a new one: most of a short command is imports."""
    if options or arguments[0] == "run":  # it forks, which no process with threads may do
        return ctl(*arguments, cwd=cwd, **options)
    with chdir(cwd):
        done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    return CompletedProcess(arguments, done.exit_code, done.stdout, done.stderr)


def succeed(*arguments, **options):
    done = call(*arguments, **options)
    assert done.returncode == 0, done.stderr
    return done


def refusal(*arguments, status=2, **options):
    """The one line that a refused command ends with."""
    done = call(*arguments, **options)
    assert (done.returncode, done.stdout) == (status, ""), done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr.splitlines()[-1]


def json_lines(text):
    return [json.loads(line) for line in text.split("\n") if line]


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())
