"""The commands, as whole processes."""

import json
import os
import pty
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from types import SimpleNamespace

import psutil
import pytest

from support.dumps import CTL, copy_run, ctl, write_dump, write_multistream
from support.shared import DUMPS, needs_shared
from wikiparsed import Article
from wikiparsed.actors.job import Job, load_plan
from wikiparsed.actors.task import Limits
from wikiparsed.errors import WikiparsedError
from wikiparsed.ops.run_status import run_status
from wikiparsed.ops.running import run_here
from wikiparsed.storage.folder import RunLock
from wikiparsed.storage.merge import merge_runs
from wikiparsed.storage.plan import Plan
from wikiparsed.storage.release import check_release
from wikiparsed.storage.store import Store
from wikiparsed.storage.verify import verify_run

PARAGRAPH = "'''{0}''' is a {{{{kind}}}} near [[Place {1}]].<ref>{{{{cite web|title=T {1}|url=http://a.b/{1}}}}}</ref>\n\n"
PAGES = {f"Place {n}": "".join(PARAGRAPH.format(n, m) for m in range(12)) for n in range(399)} | {
    "Template:Kind": "town"
}
QUICK = ["--no-release", "--min-free-gib", "0"]


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clean")
    dump, run = write_multistream(folder, PAGES, pages_per_stream=10), folder / "run"
    done = ctl("run", dump, "-o", run, "--workers", 1, *QUICK)
    assert done.returncode == 0, done.stderr
    return SimpleNamespace(dump=dump, run=run, digest=verify_run(run).digest, summary=done.stdout)


def heed_signals():
    """The tests may have been started in the background, or under nohup."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def start(dump, run):
    command = [*CTL, "run", dump, "-o", run, "--workers", "2", *QUICK]
    return subprocess.Popen(
        command,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=heed_signals,
    )


def wait_for_parsers(runner, run):
    while runner.poll() is None:
        with suppress(WikiparsedError):
            if (status := run_status(run)).hosts:
                return [psutil.Process(parser.pid) for parser in status.hosts[0].parsers]
        time.sleep(0.01)
    pytest.fail(f"the run ended too soon: {runner.stderr.read()}")


def resumed_digest(dump, run):
    done = ctl("run", dump, "-o", run, "--workers", 2, *QUICK)
    assert done.returncode == 0, done.stderr
    verdict = verify_run(run, deep=True)
    assert verdict.ok, verdict.problems
    return verdict.digest


def refused(status, message, *arguments):
    done = ctl(*arguments)
    assert (done.returncode, done.stderr.count("\n")) == (status, 1), done.stderr
    assert message in done.stderr


def test_a_finished_run_reports_itself(clean):
    assert "399 articles" in clean.summary and clean.digest in clean.summary
    status = json.loads(ctl("status", clean.run, "--json").stdout)
    assert (status["state"], status["hosts"]) == ("complete", [])
    assert status["streams"] == {"total": 40, "done": 40, "leased": 0, "pending": 0, "failed": 0}
    assert json.loads(ctl("verify", clean.run, "--json").stdout)["digest"] == clean.digest
    with Store(clean.run) as store:
        # The template is the dump's last page.
        assert store.row(0, Article).articles[0].text.startswith("0 is a town near Place 0.")


def test_kill_9_at_any_point_changes_nothing(clean, tmp_path):
    chance = random.Random(1)
    for _ in range(5):
        runner = start(clean.dump, tmp_path / "run")
        time.sleep(chance.uniform(0.1, 0.6))
        runner.kill()
        # The parsers share its standard error, so this also waits for them to go.
        assert "Traceback" not in runner.communicate(timeout=60)[1]
    assert resumed_digest(clean.dump, tmp_path / "run") == clean.digest


def test_killed_parsers_are_replaced(clean, tmp_path):
    runner = start(clean.dump, tmp_path / "run")
    for parser in wait_for_parsers(runner, tmp_path / "run"):
        parser.kill()
    assert "retrying" not in runner.communicate()[1] and runner.returncode == 0
    assert verify_run(tmp_path / "run").digest == clean.digest


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interrupt_leaves_no_process_and_a_run_that_resumes(clean, tmp_path, number):
    runner = start(clean.dump, tmp_path / "run")
    wait_for_parsers(runner, tmp_path / "run")
    os.killpg(runner.pid, number)
    assert "Traceback" not in runner.communicate()[1] and runner.returncode == 128 + number
    with pytest.raises(ProcessLookupError):
        os.killpg(runner.pid, 0)
    assert run_status(tmp_path / "run").state == "incomplete" and not verify_run(tmp_path / "run").ok
    moved = shutil.copy(clean.dump, tmp_path / "moved and renamed")
    assert resumed_digest(moved, tmp_path / "run") == clean.digest


def test_a_second_interrupt_is_quiet_too(clean, tmp_path):
    runner = start(clean.dump, tmp_path / "run")
    wait_for_parsers(runner, tmp_path / "run")
    while runner.poll() is None:
        runner.send_signal(signal.SIGINT)
        time.sleep(0.002)
    assert "Error" not in (said := runner.communicate(timeout=60)[1]) and "Traceback" not in said
    assert resumed_digest(clean.dump, tmp_path / "run") == clean.digest


def test_a_resumed_run_replaces_its_partial_release(clean, tmp_path):
    run = copy_run(clean.run, tmp_path / "run")
    with closing(sqlite3.connect(run / "corpus.sqlite3")) as database:
        database.executescript("DROP TRIGGER streams_no_delete; DELETE FROM streams WHERE stream_id = 39")
    assert ctl("export", "release", run, "--partial").returncode == 0
    assert ctl("run", clean.dump, "-o", run, "--min-free-gib", 0).returncode == 0
    assert check_release(run / "release", clean.digest) == []


def test_a_folder_in_the_place_of_the_release_is_refused_before_the_parse(clean, tmp_path):
    (tmp_path / "release").mkdir()
    (tmp_path / "release" / "notes.txt").touch()
    refused(2, "in the way of the release", "run", clean.dump, "-o", tmp_path)
    refused(2, "in the way of the release", "merge", clean.run, "-o", tmp_path)
    assert [path.name for path in tmp_path.rglob("*")] == ["release", "notes.txt"]


def test_a_second_runner_is_refused(clean):
    with RunLock(clean.run):
        refused(1, "in use by another runner", "run", clean.dump, "-o", clean.run)


def test_below_the_floor_a_run_stops_and_later_resumes(clean, tmp_path):
    config = tmp_path / "config.yaml"
    config.write_text("min_free_gib: 999999999")
    refused(1, "below the floor", "--config", config, "run", clean.dump, "-o", tmp_path / "run")
    assert resumed_digest(clean.dump, tmp_path / "run") == clean.digest


def test_resuming_with_a_difference_names_it(clean, tmp_path):
    other = write_dump(tmp_path / "other.xml", {"A": "a"})
    refused(2, "--expand reader, not none", "run", clean.dump, "-o", clean.run, "--expand", "none")
    refused(2, "another dump: test-multistream.xml.bz2", "run", other, "-o", clean.run)
    older = copy_run(clean.run, tmp_path / "older")
    with closing(sqlite3.connect(older / "corpus.sqlite3")) as database:
        database.executescript(
            "DROP TRIGGER info_no_update; UPDATE info SET json = json_set(json, '$.build', 'old')"
        )
    refused(2, "parser build old, not", "run", clean.dump, "-o", older)


@pytest.fixture
def damaged(clean, tmp_path):
    data = bytearray(clean.dump.read_bytes())
    data[load_plan(clean.run).extents[1].offset + 200] ^= 1
    (tmp_path / "damaged.bz2").write_bytes(data)
    return tmp_path / "damaged.bz2"


def test_a_damaged_stream_fails_alone(damaged, tmp_path):
    options = ["--min-free-gib", 0, "--expand", "none", "--max-attempts", 1]
    done = ctl("run", damaged, "-o", tmp_path / "run", *options)
    assert done.returncode == 1 and "stream 1: the dump is damaged" in done.stderr
    assert "39 of 40 done, 1 failed" in done.stdout and not (tmp_path / "run" / "release").exists()
    assert ctl("errors", tmp_path / "run").stdout.startswith("stream 1\tfailed")
    assert verify_run(tmp_path / "run").problems[0].startswith("stream 1 failed")


@pytest.mark.parametrize("attempts", [1, 3])
def test_nothing_is_parsed_until_the_survey_is_whole(clean, tmp_path, monkeypatch, attempts):
    """The disk gives half of one stream, for a second."""
    read, since = Plan.read, []

    def faulty_read(plan, run, stream_id):
        since.extend([time.monotonic()] * (stream_id == 39))
        data = read(plan, run, stream_id)
        return data[: len(data) // 2] if stream_id == 39 and time.monotonic() < since[0] + 1 else data

    monkeypatch.setattr(Plan, "read", faulty_read)
    job = Job([str(clean.dump)], str(tmp_path), max_attempts=attempts, min_free_gib=0, release=False)
    if attempts == 1:
        with pytest.raises(WikiparsedError, match=r"survey .* is incomplete.* stream 39 failed"):
            run_here(job, 2, Limits())
        assert run_status(tmp_path).streams.done == 0
        monkeypatch.undo()
    run_here(job, 2, Limits())
    assert verify_run(tmp_path).digest == clean.digest


@pytest.mark.parametrize(
    ("options", "articles", "others"),
    [
        (["--max-pages", 13], 13, 0),
        (["--max-streams", 2], 20, 0),
        (["--include-non-main", "--expand", "none"], 399, 1),
    ],
)
def test_options_choose_the_pages(clean, tmp_path, options, articles, others):
    assert ctl("run", clean.dump, "-o", tmp_path, *options, *QUICK).returncode == 0
    with Store(tmp_path) as store:
        assert (store.complete, store.counts().articles, store.counts().others) == (True, articles, others)
        assert ("town" in store.row(0, Article).articles[0].text) == ("none" not in options)


def test_partitions_merge_into_the_whole(clean, tmp_path):
    parts, whole = [tmp_path / "odd", tmp_path / "even"], tmp_path / "whole"
    for part, partition in zip(parts, ["1/2", "0/2"], strict=True):
        assert (
            ctl("run", clean.dump, "-o", part, "--partition", partition, "--min-free-gib", 0).returncode == 0
        )
        assert verify_run(part).ok
    refused(1, "20 of 40 streams are missing (streams 1, 3,", "merge", parts[0], "-o", whole)
    assert ctl("run", clean.dump, "-o", tmp_path / "foreign", "--max-pages", 1, *QUICK).returncode == 0
    refused(2, "--max-pages 1, not off", "merge", *parts, tmp_path / "foreign", "-o", whole)
    assert not whole.exists()
    assert ctl("merge", *parts, "-o", whole, *QUICK).returncode == 0
    assert verify_run(whole, deep=True).digest == clean.digest
    with Store(whole) as store:
        assert store.wiki().pages.exists("Template:Kind") and store.locate("Place 15").stream_id == 1
    with closing(sqlite3.connect(parts[0] / "corpus.sqlite3")) as database:
        database.executescript(
            "DROP TRIGGER streams_no_update; UPDATE streams SET sha256 = '00' WHERE stream_id = 4"
        )
    with pytest.raises(WikiparsedError, match="conflicting rows for stream 4"):
        merge_runs([clean.run, parts[0]], tmp_path / "other", 0)


def test_wrong_calls_get_one_line(clean, tmp_path):
    refused(2, "No such file", "run", tmp_path / "absent\x1b[2J.xml", "-o", tmp_path / "run")
    refused(2, "it is a file", "run", clean.dump, "-o", clean.dump)
    refused(2, "write I/N", "run", clean.dump, "-o", tmp_path / "run", "--partition", "3/2")
    refused(2, "not a run folder", "verify", tmp_path)
    assert not list(tmp_path.iterdir())


def test_wrong_arguments_get_one_line_with_the_way_to_help(clean):
    refused(2, "missing option '-o' / '--output'; see `wikiparsectl run --help`", "run", clean.dump)
    refused(2, "'--workers': it must be", "run", clean.dump, "-o", clean.run, "--workers", 0)
    refused(2, "no such command 'pdf'; see `wikiparsectl export --help`", "export", "pdf")
    refused(2, "no such option: --json", "--json", "status")
    assert "Commands:\n" in ctl().stderr and "Commands:\n" in ctl("export").stderr
    daemon = subprocess.run([sys.executable, "-m", "wikiparsed.daemon", "--port"], capture_output=True)
    assert daemon.returncode == 2
    assert daemon.stderr == b"wikiparsed: no such option: --port; see `wikiparsed --help`\n"


def test_text_that_is_not_utf_8_is_refused(clean):
    latin_1 = os.fsdecode("Café".encode("latin-1"))
    refused(2, "is not UTF-8", "parse", os.devnull, "--title", latin_1)
    refused(2, "is not UTF-8", "query", clean.run, f"SELECT '{latin_1}'")
    slicing = ["export", "slice", clean.run, "-o", clean.run / "slice", "--category", "A"]
    refused(2, "is not UTF-8", *slicing, "--exclude-matching", latin_1)


@pytest.mark.parametrize("call", ["status run", "--help", "--version"])
def test_a_closed_pipe_is_quiet(clean, call):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*CTL, *call.split()], stdout=writing, stderr=subprocess.PIPE, cwd=clean.run.parent)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_terminal_gets_progress_bars(tmp_path):
    dump = write_dump(tmp_path / "[red].xml", {"A": "a"})
    screen, terminal = pty.openpty()
    command = [*CTL, "run", dump, "-o", tmp_path / "run", *QUICK]
    runner = subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=terminal, env=os.environ | {"COLUMNS": "120"}
    )
    os.close(terminal)
    shown = b""
    with suppress(OSError):
        while chunk := os.read(screen, 4096):
            shown += chunk
    os.close(screen)
    assert runner.wait() == 0 and b"repack [red].xml" in shown and b"1/1 streams" in shown
    assert not (tmp_path / "run" / "streams.pack").exists()


@needs_shared
def test_a_real_wiki_becomes_a_verified_release(tmp_path):
    done = ctl("run", DUMPS / "ltgwiki.xml.bz2", "-o", tmp_path, "--min-free-gib", 0)
    assert done.returncode == 0, done.stderr
    assert "903 articles" in done.stdout and "errors    0 pages" in done.stdout
    assert verify_run(tmp_path, deep=True).ok
    next((tmp_path / "release" / "articles").iterdir()).write_bytes(b"changed")
    assert verify_run(tmp_path).ok and not verify_run(tmp_path, deep=True).ok
