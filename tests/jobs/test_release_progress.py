import time
from contextlib import closing

from support.dumps import write_multistream
from wikiparsed.actors.job import Job
from wikiparsed.actors.local import Parsers, run_job
from wikiparsed.actors.task import Limits
from wikiparsed.ops.run_status import describe, run_status
from wikiparsed.storage.folder import RunLock
from wikiparsed.storage.manifest_file import ReleaseProgress


def test_status_follows_the_release_and_not_the_finished_parse(tmp_path):
    run, seen = tmp_path / "run", []
    dump = write_multistream(tmp_path, {"A": "[[B]]", "B": "text"})

    def look(step, *_):
        if step == "release":
            seen.append(run_status(run))

    with RunLock(run), closing(Parsers(1, Limits())) as parsers:
        run_job(Job([str(dump)], str(run), min_free_gib=0), parsers, look)
    percents = [status.percent_done for status in seen]
    assert {status.phase for status in seen} == {"release"}
    assert percents == sorted(percents) and percents[0] == 0 < percents[1] < percents[-1] < 100
    assert "% built, 0:0" in describe(seen[1])
    assert not [status for status in seen if "0:00:00 left" in describe(status)]


def test_the_time_left_is_at_the_pace_so_far(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 160)
    assert [ReleaseProgress(100, share).seconds_left() for share in (0, 0.25)] == [None, 180]
