from collections import deque
from pathlib import Path

import pytest

from support.dumps import write_multistream
from wikiparsed.actors.dispatcher import Dispatcher, Outcome
from wikiparsed.actors.drainer import Drainer
from wikiparsed.actors.job import Job, prepare
from wikiparsed.actors.manifest import Manifest
from wikiparsed.parser.wiki import Definition
from wikiparsed.storage.manifest_file import StreamCounts
from wikiparsed.storage.row import Counts, Row, seal
from wikiparsed.storage.survey import Survey, SurveyBatch


@pytest.fixture
def job(tmp_path):
    dump = write_multistream(tmp_path, {f"Page {n}": "text" for n in range(4)}, pages_per_stream=1)
    job = Job([str(dump)], str(tmp_path), min_free_gib=0)
    prepare(job)
    return job


def ids(leases):
    return [lease.stream_id for lease in leases]


def test_a_silent_holder_loses_its_leases_and_is_fenced_off(tmp_path, job):
    now = [0.0]
    manifest = Manifest(tmp_path, max_attempts=1, lease_seconds=10, clock=lambda: now[0])
    [stale], [kept] = manifest.lease("frozen"), manifest.lease("alive")
    now[0] = 9
    manifest.heartbeat("alive")
    now[0] = 11
    assert ids(manifest.lease("new", 9)) == [0, 2, 3]
    assert manifest.holds(kept) and not manifest.holds(stale)
    assert not manifest.fail(stale, "too late")
    manifest.release(stale)
    assert manifest.counts() == StreamCounts(total=4, leased=4)


def test_only_a_streams_own_faults_use_its_attempts(tmp_path, job):
    manifest = Manifest(tmp_path, max_attempts=2)
    for _ in range(5):
        manifest.lease("lost", 2)
        manifest.release_holder("lost")
    assert not manifest.fail(*manifest.lease("a"), "first")
    restarted = Manifest(tmp_path, max_attempts=2)
    assert restarted.fail(*restarted.lease("a"), "second")
    assert ids(restarted.lease("a", 9)) == [1, 2, 3]
    assert Manifest(tmp_path).failures == {0: "second"}
    prepare(job)
    assert ids(Manifest(tmp_path).lease("a", 9)) == [0, 1, 2, 3]


def test_a_stream_rests_longer_after_each_failure(tmp_path, job):
    now, tried = [0], []
    manifest = Manifest(tmp_path, max_attempts=4, lease_seconds=1000, clock=lambda: now[0])
    manifest.complete("survey", [1, 2, 3])
    while not manifest.settled:
        for lease in manifest.lease("a"):
            tried.append(now[0])
            manifest.fail(lease, "unreadable")
        now[0] += 1
    assert tried == [0, 2, 10, 42]


def test_a_dump_that_is_gone_for_a_moment_is_read_when_it_is_back(tmp_path, job, monkeypatch):
    dump = Path(job.dumps[0])
    away = dump.rename(tmp_path / "away")
    monkeypatch.setattr("time.sleep", lambda _: away.rename(dump))
    assert Manifest(tmp_path).plan.read(tmp_path, 0).startswith(b"BZh")


def test_preferred_streams_come_first_but_never_twice_or_while_they_rest(tmp_path, job):
    manifest = Manifest(tmp_path, clock=lambda: 0)
    manifest.fail(*manifest.lease("a"), "a read error")
    manifest.lease("a")
    assert ids(manifest.lease("b", 9, deque([0, 1, 3]))) == [3, 2]


def test_the_shares_of_a_stream_are_joined_once_and_only_under_their_lease(tmp_path, job):
    manifest = Manifest(tmp_path)
    manifest.begin_parse()
    manifest.complete("parse", [0, 1, 2])
    dispatcher, share = Dispatcher(manifest), seal(Row(3, Counts(pages=1), [], [], []))
    [first], [lost] = dispatcher.grant("a", 2), dispatcher.grant("b", 2)
    assert dispatcher.collect([Outcome(first, share)]) == {}
    manifest.release(lost.lease)
    tickets = dispatcher.grant("a", 2) + dispatcher.grant("b", 2)
    assert dispatcher.collect([Outcome(lost, share), Outcome(tickets[0], share)]) == {}
    [row] = dispatcher.collect([Outcome(tickets[1], share)]).values()
    assert row.counts.pages == 2


def test_a_commit_counts_though_its_lease_was_lost(tmp_path, job):
    manifest = Manifest(tmp_path)
    manifest.release(*manifest.lease("slow"))
    manifest.complete("survey", [0])
    manifest.complete("parse", [1])
    assert ids(manifest.lease("next", 9)) == [1, 2, 3]


def test_a_restart_believes_what_was_committed(tmp_path, job):
    drainer = Drainer(tmp_path)
    drainer.commit([SurveyBatch(n, [], []) for n in (0, 2)])
    assert ids(Manifest(tmp_path).lease("a", 9)) == [1, 3]
    drainer.commit([SurveyBatch(n, [], []) for n in range(4)])
    unsealed = Manifest(tmp_path)
    assert (unsealed.phase, unsealed.settled) == ("survey", True)
    drainer.seal_survey()
    drainer.commit([seal(Row(1, Counts(), [], [], []))])
    (tmp_path / "manifest.sqlite3").unlink()
    prepare(job)
    parsing = Manifest(tmp_path)
    assert (parsing.phase, ids(parsing.lease("a", 9))) == ("parse", [0, 2, 3])


def test_the_later_of_two_equal_titles_wins_in_any_order(tmp_path, job):
    drainer = Drainer(tmp_path)
    for stream_id in (1, 3, 2):
        drainer.commit(
            [SurveyBatch(stream_id, [("T", f"To {stream_id}")], [("T", "wikitext", str(stream_id))])]
        )
    drainer.seal_survey()
    survey = Survey(tmp_path)
    assert (survey.definition("T"), survey.redirect("T"), survey.exists("T")) == (
        Definition("3"),
        "To 3",
        True,
    )
    assert (survey.definition("t"), survey.redirect("t"), survey.exists("t")) == (None, None, False)
