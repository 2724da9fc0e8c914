"""A head that parses nothing, and what it allows its workers."""

import json
import os
import shutil
import signal
import sys

import pytest

from support.cluster import (
    Cluster,
    address,
    copy_package,
    digest_of,
    is_alive,
    needs_namespaces,
    undisturbed_digest,
    wait_for,
    write_wiki,
)
from support.dumps import ctl, write_multistream
from support.wikidata import PAGE_PROPS, dump_json
from wikiparsed.storage.wikidata.build import build_index

pytestmark = needs_namespaces

A_DOLLAR_A_SECOND = 3600


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, package):
    cluster = Cluster(tmp_path_factory.mktemp("workers"), package)
    try:
        cluster.head.configure(parsers=0)
        cluster.frames = cluster.head.capture()
        cluster.head.start()
        free = cluster.add_worker("free", parsers=2, min_free_gib=0.1)
        free.mount_disk(free.state_dir, 256)
        free.start()
        cluster.add_worker("paid", usd_per_core_hour=A_DOLLAR_A_SECOND).start()
        yield cluster
    finally:
        cluster.close()


@pytest.fixture(scope="module")
def wiki(cluster, package):
    """It is made while the hosts start."""
    dump = write_wiki(
        cluster.data / "wiki", 199, large_every=100, Zanzibar_quokka="A page with a rare title."
    )
    digest = undisturbed_digest(package, dump, cluster.data / "undisturbed")
    cluster.until_all_work()
    return dump, digest


def test_a_host_without_the_dump_gets_the_templates_once_and_a_paid_one_gets_no_work(cluster, wiki):
    head, free, _ = cluster.hosts
    assert wiki[1] in head.ctl("submit", wiki[0], "-o", cluster.data / "a", "--no-release", "--wait").stdout
    assert [host.done for host in head.status().hosts] == [0, 200, 0]
    assert free.actor_logs().count("fetched from the head") == 1
    wait_for(lambda: not free.outside(free.state_dir / "templates").exists(), "the copy to be removed")


def test_a_host_reads_its_own_copy_only_where_that_is_identical(cluster, wiki, tmp_path):
    head, free, _ = cluster.hosts
    copy = free.outside(free.state_dir / "dumps" / wiki[0].name)
    copy.parent.mkdir()
    copy.write_bytes(wiki[0].read_bytes()[::-1])
    assert wiki[1] in head.ctl("submit", wiki[0], "-o", tmp_path / "a", "--no-release", "--wait").stdout
    assert wiki[0].name not in free.actor_logs()

    # With the head's file gone, only the worker's copy can finish the job.
    dump = shutil.copy(wiki[0], tmp_path)
    shutil.copy(wiki[0], copy)
    head.ctl("drain", "--host", "free")
    head.ctl("submit", dump, "-o", tmp_path / "b", "--no-release")
    head.until(lambda status: status.phase == "survey" and "free: drained" in status.reason, "a pause")
    (tmp_path / wiki[0].name).unlink()
    free.ctl("resume", "--host", "free")
    assert head.finished(tmp_path / "b").digest == wiki[1]


def test_a_host_gets_wikidata_and_gives_the_digest_of_a_local_run(cluster, wiki, package, tmp_path):
    (tmp_path / "entities.json").write_bytes(dump_json())
    (tmp_path / "props.sql").write_bytes(PAGE_PROPS)
    build_index([tmp_path / "entities.json"], tmp_path / "index", {}, workers=1)
    dump = write_multistream(tmp_path, {"Moved": "It is {{#property:P297}}."})
    job = [dump, "--no-release", "--wikidata", tmp_path / "index", "--page-props", tmp_path / "props.sql"]
    environment = os.environ | {"PYTHONPATH": str(package)}
    ctl("run", *job, "-o", tmp_path / "here", "--min-free-gib", 0, env=environment, cwd=package)
    done = cluster.head.ctl("submit", *job, "-o", tmp_path / "there", "--wait")
    assert digest_of(tmp_path / "here") in done.stdout
    assert "It is FD." in ctl("show", tmp_path / "there", "Moved").stdout


def test_a_host_below_its_own_floor_pauses_and_goes_on(cluster, wiki):
    head, free, _ = cluster.hosts
    ballast = free.outside(free.state_dir / "ballast")
    ballast.write_bytes(bytes(200 << 20))
    head.until(lambda status: status.host("free").state == "paused", "the host to pause")
    head.ctl("submit", wiki[0], "-o", cluster.data / "b", "--no-release")
    status = head.until(lambda status: status.state == "paused", "the job to pause")
    assert "below the floor of 0.1 GiB" in status.reason
    assert status.survey.done == 0
    ballast.unlink()
    assert head.finished(cluster.data / "b").digest == wiki[1]


def test_a_paid_host_needs_an_estimate_within_the_budget_and_stops_at_the_ceiling(cluster, wiki):
    head, run = cluster.head, cluster.data / "c"
    cluster.brake.touch()
    head.ctl("submit", wiki[0], "-o", run, "--no-release", "--budget-usd", 0.01)
    status = head.until(lambda status: status.streams.done, "the parse")
    assert "would cost about" in status.host("paid").reason
    assert status.job(str(run)).spent_usd == 0

    head.ctl("submit", wiki[0], "-o", run, "--no-release", "--budget-usd", 4)

    def stopped(status):
        return "is spent" in (status.host("paid").reason or "") and not status.host("paid").leased

    head.until(stopped, "the ceiling")
    cluster.brake.unlink()
    job = head.finished(run)
    # The last stream may take longer than those before it, by much on a busy machine.
    assert 2 < job.spent_usd < 5
    assert 0 < head.status().host("paid").done < 15
    assert digest_of(run) == wiki[1]


def test_a_job_outlives_its_actors(cluster, wiki):
    """`make faults` tries much more."""
    head, run = cluster.head, cluster.data / "killed"
    cluster.brake.touch()
    head.ctl("submit", wiki[0], "-o", run, "--no-release")
    status = head.until(lambda status: status.run == str(run) and status.streams.done, "the parse")
    victims = [*status.actors.values(), status.host("free").parsers[0].pid]
    for pid in victims:
        os.kill(pid, signal.SIGKILL)
    cluster.brake.unlink()
    assert head.finished(run).digest == wiki[1]
    assert not any(map(is_alive, victims))
    cluster.until_all_work()


def test_hosts_listen_only_on_the_ports_that_the_manual_names(cluster, wiki):
    for host in cluster.hosts:
        outer = {port for ip, port in host.listeners() if ip != "127.0.0.1"}
        assert len(outer) > 5
        assert outer <= {6379, *range(20000, 21000)}


def test_the_link_shows_neither_the_token_nor_a_title(cluster, wiki):
    """The capture began before the head started, and takes in a job, a worker's logs and the metrics."""
    head, free, _ = cluster.hosts
    head.ctl("submit", wiki[0], "-o", cluster.data / "captured", "--no-release", "--wait")
    status = head.status()
    actors = json.loads(head.fetch(f"{status.dashboard}/api/v0/actors"))["data"]["result"]["result"]
    parser = next(actor["actor_id"] for actor in actors if actor["name"].startswith("parser-free"))
    assert "parser started" in head.fetch(f"{status.dashboard}/api/v0/logs/file?actor_id={parser}&suffix=err")
    assert 'parsers{host="free"} 2' in head.fetch(status.host("free").metrics)
    assert head.fetch(status.host("free").metrics, token=False) == "401"

    free.run(
        sys.executable, "-c", f"import socket; socket.socket(type=2).sendto(b'in clear', ('{address(1)}', 9))"
    )
    wait_for(lambda: b"in clear" in cluster.frames.read_bytes(), "the capture to catch up")
    frames = cluster.frames.read_bytes()
    assert len(frames) > 2 * wiki[0].stat().st_size
    for secret in ((head.state_dir / "token").read_bytes(), b"Zanzibar", b"Template:Greet", b"ray.rpc"):
        assert secret not in frames


def test_no_host_has_looked_for_its_address_by_way_of_an_outside_one(cluster, wiki):
    for host in cluster.hosts:
        logs = [path for path in host.outside(host.state_dir / "ray").rglob("*") if path.is_file()]
        assert logs
        assert not [log for log in logs if b"via external connectivity" in log.read_bytes()]


def test_hosts_with_another_token_or_build_are_refused(cluster, wiki, tmp_path):
    (tmp_path / "token").write_text("0" * 64)
    other_build = copy_package(tmp_path / "package", rigging="# changed\n")
    odd = cluster.add_worker("odd", other_build, token_file=tmp_path / "token").start()
    wait_for(lambda: "the head refused this host's token" in odd.log.read_text(), "the refusal")
    assert cluster.head.status().host("odd") is None
    assert "the head refused this host's token" in odd.ctl("status", status=1).stderr

    shutil.copy(cluster.head.state_dir / "token", tmp_path / "token")
    status = cluster.head.until(lambda status: status.host("odd"), "the host to try again")
    assert status.host("odd").state == "refused"
    assert "odd has build" in cluster.head.ctl("status").stdout
    wait_for(lambda: "odd has build" in odd.log.read_text(), "the host to say so")
    cluster.head.ctl("submit", wiki[0], "-o", cluster.data / "d", "--no-release", "--wait")
    assert cluster.head.status().host("odd").done == 0
