"""Files without streams are repacked side by side, without needless text, and only once."""

import bz2
import os
import signal
import subprocess
import sys

import pytest

from support.dumps import as_pages, dump_xml, plan, streams_of, write_dump, write_multistream
from wikiparsed import Article
from wikiparsed.actors.job import Job
from wikiparsed.actors.task import Limits
from wikiparsed.errors import UnusableInputError
from wikiparsed.ops.running import run_here
from wikiparsed.storage.dump import xml
from wikiparsed.storage.info import Options
from wikiparsed.storage.store import Store

PARTS = [{f"Page {part}.{n}": f"Text {n}." for n in range(450)} for part in range(3)]
PAGES = list(as_pages(PARTS[0] | PARTS[1] | PARTS[2]))

KILLED = """
import os, sys
from wikiparsed.actors.job import Job, prepare
steps = iter(range(11, -1, -1))
prepare(Job(sys.argv[2:], sys.argv[1], min_free_gib=0), lambda *_: next(steps) or os.kill(os.getpid(), 9), 2)
"""


def write_parts(folder, encode=lambda text: bz2.compress(text.encode(), 1)):
    for number, pages in enumerate(PARTS):
        (folder / f"{number}.xml").write_bytes(encode(dump_xml(pages, first_id=450 * number + 1)))
    return [folder / f"{number}.xml" for number in range(3)]


def assert_whole(streams):
    assert [len(stream) for stream in streams] == [100, 100, 100, 100, 50] * 3
    assert [page for stream in streams for page in stream] == PAGES


@pytest.fixture
def pages_read(monkeypatch):
    read, make = [], xml.PageReader._page
    monkeypatch.setattr(xml.PageReader, "_page", lambda *given: read.append(1) or make(*given))
    return read


def stop_after(steps):
    left = iter(range(steps, -1, -1))

    def report(*_):
        if not next(left):
            raise KeyboardInterrupt

    return report


def test_a_kill_9_loses_no_stream_that_was_packed(tmp_path, pages_read):
    parts, run = write_parts(tmp_path), tmp_path / "planned"
    run.mkdir()
    # The workers share its standard error, so this also waits for them to go.
    killed = subprocess.run([sys.executable, "-c", KILLED, run, *parts], capture_output=True, timeout=60)
    assert (killed.returncode, killed.stderr) == (-signal.SIGKILL, b"")
    assert_whole(streams_of(tmp_path, *parts))
    # Eleven steps are a file and five streams more. Each file's first page is read for their order.
    assert len(pages_read) <= len(PAGES) - 900 + 3


@pytest.mark.parametrize("left", ["sound", "cut", "garbled", "zeros", "in UTF-16", "of other options"])
def test_whatever_an_interruption_leaves_gives_the_same_streams(tmp_path, left):
    parts = write_parts(tmp_path, lambda text: text.encode("utf-16" if left == "in UTF-16" else "utf-8"))
    with pytest.raises(KeyboardInterrupt):
        plan(tmp_path, *parts, report=stop_after(9), include_non_main=left == "of other options")
    draft = max((tmp_path / "planned" / "streams.pack").glob("*.new"), key=os.path.getsize)
    data = draft.read_bytes()
    spoilt = {"cut": data[:-9], "garbled": data[:99] + b"?" + data[100:], "zeros": data + bytes(500)}
    draft.write_bytes(spoilt.get(left, data))
    assert_whole(streams_of(tmp_path, *parts, workers=2))
    assert len(list(draft.parent.iterdir())) == 3


def test_a_damaged_file_costs_the_others_nothing(tmp_path, pages_read):
    parts = write_parts(tmp_path, str.encode)
    smallest = parts[0].read_bytes()
    parts[0].write_bytes(smallest[:-20])
    with pytest.raises(UnusableInputError, match=r"0\.xml is cut short"):
        plan(tmp_path, *parts)
    parts[0].write_bytes(smallest)
    pages_read.clear()
    assert_whole(streams_of(tmp_path, *parts))
    assert len(pages_read) == 450 + 3


def test_progress_follows_the_bytes_of_all_files(tmp_path):
    told = []
    plan(tmp_path, *write_parts(tmp_path, str.encode), workers=2, report=lambda *step: told.append(step))
    size = sum(path.stat().st_size for path in tmp_path.glob("*.xml")) >> 10
    assert told == sorted(told) and told[-1] == ("repack 3 files", size, size, "KiB")


WIKI = {
    "A": "{{#ifexist:Talk:A|Discussed|Not}} {{#ifexist:Talk:B|Discussed|Not}}, "
    "{{Help:Short}}{{Help:Long}}{{User:Box}}.",
    "Talk:A": "Chat.",
    "Talk:Old": "#REDIRECT [[Talk:A#Part]]",
    "Help:Short": "help",
    "Help:Long": "Long. " * 4000,
    "User:Box": "",
    "File:A.png": "A picture.",
}


@pytest.mark.parametrize("options", [{}, {"expand": "none"}, {"include_non_main": True}])
def test_leaving_out_text_changes_no_row(tmp_path, options):
    digests = set()
    for name, dump in [("a", write_multistream(tmp_path, WIKI)), ("b", write_dump(tmp_path / "b.xml", WIKI))]:
        (tmp_path / name).mkdir()
        run_here(
            Job([str(dump)], str(tmp_path / name), options=Options(**options), min_free_gib=0), 1, Limits()
        )
        with Store(tmp_path / name) as store:
            digests.add(store.digest())
            assert options or store.row(0, Article).articles[0].text.startswith("Discussed Not, help")
    assert len(digests) == 1


def test_text_that_nothing_reads_is_left_out(tmp_path):
    [pages] = streams_of(tmp_path, write_dump(tmp_path / "b.xml", WIKI))
    assert [page.title for page in pages] == list(WIKI)
    assert [page.title for page in pages if page.text] == ["A", "Talk:Old", "Help:Short"]
