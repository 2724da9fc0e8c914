"""How `submit` waits."""

import threading
from contextlib import nullcontext

from wikiparsed.actors.cluster import control, security
from wikiparsed.actors.cluster.messages import ClusterStatus, JobStatus
from wikiparsed.actors.job import Job
from wikiparsed.config import Config
from wikiparsed.ops import cluster_client
from wikiparsed.storage.manifest_file import StreamCounts


def test_a_daemon_that_was_started_a_moment_ago_is_found(tmp_path, capsys):
    config = Config(state_dir=tmp_path)

    def start():
        security.create_token(config.token_path)
        server = control.Server(control.listen(tmp_path), config)
        server.serve(lambda request: ClusterStatus(state="idle", jobs=[JobStatus(request.job.run)]))

    threading.Timer(0.3, start).start()
    cluster_client.submit_job(config, Job([], "/run"), None, None, wait=False)
    assert "queued" in capsys.readouterr().out


def test_the_parse_and_then_the_release_report_each_change_once(monkeypatch):
    def status(phase, done, state="running", percent=None):
        jobs = [JobStatus("/run", state, release="/run/release" if state == "complete" else None)]
        return ClusterStatus(
            "running", None, "/run", phase, StreamCounts(2, done), percent_done=percent, jobs=jobs
        )

    releasing = [status("release", 2, percent=percent) for percent in (40, 40, 70)]
    answers = iter([status("parse", 1), *releasing, status(None, 2, "complete")])
    shown = []
    monkeypatch.setattr(cluster_client, "await_daemon", lambda _: None)
    monkeypatch.setattr(cluster_client, "ask", lambda *_: next(answers))
    monkeypatch.setattr(
        cluster_client, "showing_progress", lambda: nullcontext(lambda *step: shown.append(step))
    )
    cluster_client.submit_job(Config(), Job([], "/run"), None, None, wait=True)
    assert shown[:2] == [("parse", 1, 2, "streams"), ("parse", 2, 2, "streams")]
    assert shown[2:] == [("release", percent, 100, "%") for percent in (40, 70, 100)]
