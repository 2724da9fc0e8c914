"""No page vanishes, whatever it does to the process that parses it."""

from contextlib import closing
from pathlib import Path

import msgspec
import pytest
import zstandard

from support.dumps import as_pages
from wikiparsed import Article
from wikiparsed.actors.parser_process import ParserProcess
from wikiparsed.actors.task import Context, Limits, StreamError, Task
from wikiparsed.parser.wiki import Site
from wikiparsed.storage.build import parser_build
from wikiparsed.storage.dump.streams import pack
from wikiparsed.storage.info import Options
from wikiparsed.storage.row import Row, join_rows
from wikiparsed.storage.survey import create_survey


@pytest.fixture(scope="module")
def parser():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(Path(__file__).parent), prepend=":")
        with closing(ParserProcess(Limits(memory_mib=512, page_seconds=1), "faulty_parser")) as process:
            yield process


@pytest.fixture
def task(tmp_path):
    create_survey(tmp_path)
    context = Context(Site(), Options(), str(tmp_path), parser_build())

    def task(text, phase="parse", **options):
        pages = {
            "Before": "First.",
            "Odd": text,
            "Talk:Odd": "Chat.",
            "Alias": "#REDIRECT [[odd#Part]]",
            "After": "Last.",
        }
        return Task(context, phase, 0, pack(list(as_pages(pages))), **options)

    return task


def opened(sealed):
    return msgspec.msgpack.decode(zstandard.decompress(sealed.payload), type=Row[Article])


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("hang expanding", "parsed without expansion: it ran past the time limit"),
        ("grow expanding", "parsed without expansion: it ran past the memory limit"),
        ("raise expanding", "parsed without expansion: ValueError: bad <object object at 0x>"),
        ("crash always", "not parsed: it crashed the parser"),
        ("raise always", "not parsed: ValueError: bad <object object at 0x>"),
        pytest.param(
            "x" * 9_000_000, "not parsed: 'Odd' is 9,000,000 bytes long; the limit is 8,388,608", id="big"
        ),
    ],
)
def test_a_fault_costs_its_page_alone(parser, task, text, error):
    row = opened(parser.work(task(text)))
    kept = text if "without expansion" in error else ""
    assert [(article.text, article.error) for article in row.articles] == [
        ("First.", ""),
        (kept, error),
        ("Last.", ""),
    ]
    assert [(found.page_id, found.title, found.error) for found in row.errors] == [(2, "Odd", error)]
    assert (row.counts.pages, row.counts.articles, row.counts.skipped, row.counts.errors) == (5, 3, 1, 1)


def test_counted_lua_steps_extend_the_time_limit(parser, task):
    assert opened(parser.work(task("earn"))).errors == []


def test_a_kill_from_outside_changes_nothing(parser, task, tmp_path):
    once, pid = task(f"kill {tmp_path / 'killed'}"), parser.pid
    disturbed = parser.work(once)
    assert parser.pid != pid
    assert disturbed.sha256 == parser.work(once).sha256 and not disturbed.counts.errors


def test_a_stream_that_is_killed_every_time_fails(parser, task):
    with pytest.raises(StreamError, match="killed by signal 9"):
        parser.work(task("kill always"))


def test_a_missing_survey_fails_the_stream_and_taints_no_row(parser, task, tmp_path):
    (tmp_path / "templates.sqlite3").unlink()
    with pytest.raises(StreamError, match="is missing"):
        parser.work(task("text"))


@pytest.mark.parametrize("shares", [2, 3, 9])
def test_shares_join_into_the_same_row(parser, task, shares):
    parts = [parser.work(task("raise always", share=(n, shares))) for n in range(shares)]
    assert join_rows(parts) == parser.work(task("raise always"))


def test_the_spool_is_used_only_where_it_is_whole(parser, task, tmp_path):
    spool = tmp_path / "spooled"
    parser.work(task("As surveyed.", "survey", spool=spool))
    assert parser.work(task("Not read.", spool=spool)) == parser.work(task("As surveyed."))
    spool.write_bytes(spool.read_bytes()[:-5])
    assert parser.work(task("Read.", spool=spool)) == parser.work(task("Read."))


def test_the_survey_lists_every_title(parser, task):
    batch = parser.work(task("A long article. " * 100, "survey"))
    assert [title for title, _ in batch.titles] == ["Before", "Odd", "Talk:Odd", "Alias", "After"]
    assert dict(batch.titles)["Alias"] == "Odd"
    assert [title for title, _, _ in batch.definitions] == ["Before", "After"]
