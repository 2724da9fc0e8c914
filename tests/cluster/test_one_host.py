"""A daemon with nothing set but `state_dir`."""

import ipaddress
import json
import os
import shutil
import socket
import stat
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from support.cluster import (
    Host,
    Namespace,
    address,
    digest_of,
    needs_namespaces,
    undisturbed_digest,
    wait_for,
    write_wiki,
)
from support.dumps import ctl, write_dump

pytestmark = needs_namespaces

# What a careless shell may hold. None of it may reach Ray.
CARELESS = {"RAY_AUTH_MODE": "disabled", "http_proxy": f"http://{address(2)}:3128"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("one-host")


@pytest.fixture(scope="module")
def notices(folder):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(str(folder / "n"))
        listener.settimeout(240)
        yield listener


@pytest.fixture(scope="module")
def starting(folder, package, notices):
    """Its default route leads to a namespace that only counts packets."""
    state_dir = folder / ("a folder with a name too long for a socket, " * 3) / "é"
    with (
        closing(Namespace()) as outside,
        closing(Host(folder / "host", package, folder / "brake", state_dir=state_dir)) as host,
    ):
        outside.shell("ip link add bridge0 up type bridge")
        host.shell("f=/proc/sys/net/ipv6/conf/default/disable_ipv6; [ ! -e $f ] || echo 1 > $f")
        host.plug(outside, 1)
        host.run("ip", "route", "add", "default", "via", address(2))
        host.start(NOTIFY_SOCKET=notices.getsockname(), **CARELESS)
        yield host


@pytest.fixture(scope="module")
def host(starting, notices, wiki, short):
    """The wikis are made while it starts."""
    while notices.recv(4096) != b"READY=1":
        pass
    return starting


@pytest.fixture(scope="module")
def short(folder, package):
    dump = write_wiki(folder / "short", 20, large_every=10)
    return dump, undisturbed_digest(package, dump, folder / "short-undisturbed")


@pytest.fixture(scope="module")
def wiki(folder, package):
    """Long enough to be caught in the middle."""
    dump = write_wiki(folder / "wiki", 600)
    return dump, undisturbed_digest(package, dump, folder / "undisturbed")


@pytest.fixture
def brake(folder):
    (folder / "brake").touch()
    yield folder / "brake"
    (folder / "brake").unlink(missing_ok=True)


def in_mid_job(host, dump, run):
    host.ctl("submit", dump, "-o", run, "--no-release")
    return host.until(lambda status: status.run == str(run) and status.streams.done, "the parse")


def test_a_job_gives_the_digest_of_run_and_a_release(host, short, tmp_path):
    dump, digest = short
    assert digest in host.ctl("submit", dump, "-o", tmp_path / "run", "--wait").stdout
    assert digest_of(tmp_path / "run") == digest
    assert (tmp_path / "run" / "release" / "articles").is_dir()
    assert ctl("verify", tmp_path / "run", "--deep").returncode == 0


def test_a_folder_of_overlapping_parts_gives_the_digest_of_run(host, package, tmp_path):
    (dumps := tmp_path / "dumps").mkdir()
    write_dump(dumps / "enwiki-2026-06-01-p1p2.xml", {"A": "a {{T}}", "B": "old"})
    write_dump(dumps / "enwiki-2026-06-01-p2p3.xml", {"Moved": "new", "Template:T": "t"}, first_id=2)
    done = host.ctl("submit", dumps, "-o", tmp_path / "run", "--no-release", "--wait")
    assert "not the whole wiki" in done.stdout
    assert undisturbed_digest(package, dumps, tmp_path / "local") in done.stdout


def test_there_is_one_pinned_parser_for_each_core(host):
    [found] = json.loads(host.ctl("status", "--json").stdout)["hosts"]
    assert [parser["cpu"] for parser in found["parsers"]] == psutil.Process().cpu_affinity()
    for parser in found["parsers"]:
        actor = psutil.Process(parser["pid"])
        assert [process.cpu_affinity() for process in (actor, *actor.children())] == [[parser["cpu"]]] * 2


def test_clients_without_the_token_are_refused(host, tmp_path):
    assert stat.S_IMODE((host.state_dir / "token").stat().st_mode) == 0o600
    (tmp_path / "token").write_text("0" * 64)
    (tmp_path / "config.yaml").write_text(f"state_dir: {host.state_dir}\ntoken_file: token")
    assert "refused the token" in host.ctl("drain", "--config", tmp_path / "config.yaml", status=1).stderr
    status = host.status()
    assert status.state == "idle"

    assert host.fetch(f"{status.dashboard}/api/jobs/", token=False) == "401"
    assert host.fetch(status.hosts[0].metrics, token=False) == "401"

    def call_ray(**variables):
        script = "import ray._raylet as r; r.GcsClient('127.0.0.1:6379').get_all_node_info(timeout=60)"
        environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path)} | variables
        return host.run(sys.executable, "-c", script, env=environment, check=False)

    assert "AuthenticationError" in call_ray(RAY_AUTH_MODE="disabled").stderr
    assert "AuthenticationError" in call_ray(RAY_AUTH_MODE="token", RAY_AUTH_TOKEN="0" * 64).stderr
    assert not call_ray(RAY_AUTH_MODE="token", RAY_AUTH_TOKEN_PATH=str(host.state_dir / "token")).returncode


def test_the_dashboard_names_the_actors_and_the_metrics_follow_the_job(host, wiki, brake, tmp_path):
    status = in_mid_job(host, wiki[0], tmp_path / "run")
    actors = json.loads(host.fetch(f"{status.dashboard}/api/v0/actors"))["data"]["result"]["result"]
    kinds = {actor["name"].partition("-")[0] for actor in actors}
    assert kinds == {"manifest", "drainer", "exporter", "parser"}
    [manifest] = (actor["actor_id"] for actor in actors if actor["name"] == "manifest")
    assert "parse begins" in host.fetch(f"{status.dashboard}/api/v0/logs/file?actor_id={manifest}&suffix=err")

    overview = json.loads(host.fetch(f"{status.dashboard}/api/cluster_status?format=1"))["data"]
    cores = len(psutil.Process().cpu_affinity())
    assert f"{cores}.0/{cores}.0 CPU" in overview["clusterStatus"]
    assert socket.gethostname() in overview["clusterStatus"]

    def rate():
        lines = host.fetch(status.hosts[0].metrics).splitlines()
        found = [line for line in lines if line.startswith("ray_wikiparsed_streams_per_second")]
        return found and float(found[0].split()[-1])

    wait_for(rate, "a rate among the metrics")
    metrics = host.fetch(status.hosts[0].metrics)
    for name in ("streams", "uncommitted_streams", "page_errors", "store_free_bytes", "host_free_bytes"):
        assert f"ray_wikiparsed_{name}{{" in metrics
    host.ctl("cancel", tmp_path / "run")


def test_surveyed_pages_are_parsed_without_the_dump_being_decompressed_again(host, wiki, brake, tmp_path):
    dump = Path(shutil.copy(wiki[0], tmp_path))
    in_mid_job(host, dump, tmp_path / "run")
    with dump.open("r+b") as file:
        file.write(bytes(dump.stat().st_size))
    brake.unlink()
    assert host.finished(tmp_path / "run").digest == wiki[1]
    wait_for(lambda: not (host.state_dir / "spool").exists(), "the pages to be deleted")


def test_jobs_queue_and_can_be_drained_cancelled_and_resumed(host, wiki, short, brake, tmp_path):
    (dump, digest), first, second = wiki, tmp_path / "first", tmp_path / "second"
    in_mid_job(host, dump, first)
    assert "queued" in host.ctl("submit", short[0], "-o", second, "--no-release").stdout
    assert "in use by another runner" in ctl("run", dump, "-o", first).stderr
    assert (
        "another dump or options"
        in host.ctl("submit", dump, "-o", first, "--expand", "none", status=2).stderr
    )

    host.ctl("drain")
    drained = host.status()
    assert (drained.state, drained.streams.leased) == ("drained", 0)
    assert json.loads(ctl("status", first, "--json").stdout)["streams"]["done"] == drained.streams.done
    assert host.status().streams == drained.streams
    host.ctl("resume")
    host.until(lambda status: status.streams.done > drained.streams.done, "more streams")

    host.ctl("cancel", first)
    brake.unlink()
    assert host.finished(second).digest == short[1]
    assert host.finished(first).state == "cancelled"
    assert ctl("verify", first).returncode == 1
    assert digest in host.ctl("submit", dump, "-o", first, "--no-release", "--wait").stdout


def test_a_release_that_cannot_fit_fails_its_job_and_the_queue_goes_on(host, short, tmp_path):
    (dump, digest), cramped, next_run = short, tmp_path / "disk" / "run", tmp_path / "next"
    host.mount_disk(cramped.parent, 3)
    host.ctl("submit", dump, "-o", cramped, "--min-free-gib", 0)
    assert digest in host.ctl("submit", dump, "-o", next_run, "--no-release", "--wait").stdout
    job = host.status().job(str(cramped))
    assert (job.state, job.digest, job.release) == ("failed", digest, None)
    assert "has no release" in job.error and "GiB" in job.error
    assert host.actor_logs().count(f'"run": "{cramped}", "event": "building the release"') == 1


def test_wrong_calls_are_named(host, short, tmp_path):
    dump, run = short[0], tmp_path / "run"
    (tmp_path / "page.html").write_text("<html>Not found</html>")
    assert "absent.xml" in host.ctl("submit", tmp_path / "absent.xml", "-o", run, status=2).stderr
    assert "page.html" in host.ctl("submit", tmp_path / "page.html", "-o", run, status=2).stderr
    assert "as a run folder" in host.ctl("submit", dump, "-o", tmp_path / "page.html", status=2).stderr
    assert "not queued" in host.ctl("cancel", run, status=2).stderr
    assert "no host is named" in host.ctl("drain", "--host", "absent", status=2).stderr
    assert not run.exists()
    host.ctl("submit", dump, "-o", run, "--max-streams", 2, "--no-release", "--wait")
    assert "--max-streams 2, not off" in host.ctl("submit", dump, "-o", run, status=2).stderr
    assert host.status().job(str(run)).state == "complete"


def test_a_folder_that_the_daemon_sees_differently_is_refused(host, wiki, tmp_path):
    """As systemd's PrivateTmp does to /tmp."""
    private = tmp_path / "private"
    host.mount_disk(private, 8)
    shutil.copy(wiki[0], private / "dump.xml.bz2")
    for dump, run in ((wiki[0], private / "run"), (private / "dump.xml.bz2", tmp_path / "run")):
        done = ctl("submit", dump, "-o", run, "--config", host.config)
        assert (done.returncode, "does not see the same" in done.stderr) == (2, True)


def test_a_second_daemon_on_the_same_state_is_refused(host):
    done = host.run(sys.executable, "-m", "wikiparsed.daemon", env=host.environment, check=False)
    assert (done.returncode, "another wikiparsed uses" in done.stderr) == (2, True)


def test_it_has_listened_and_connected_on_loopback_only(host):
    assert len(host.listeners()) > 5
    assert all(ipaddress.ip_address(ip).is_loopback for ip, _ in host.listeners()), host.listeners()

    def packets_sent():
        [link] = json.loads(host.run("ip", "-json", "-stats", "link", "show", "eth0").stdout)
        return link["stats64"]["tx"]["packets"]

    assert packets_sent() == 0
    host.run(sys.executable, "-c", f"import socket; socket.socket(type=2).sendto(b'', ('{address(2)}', 9))")
    assert packets_sent() > 0


def test_sigterm_drains_and_the_queue_outlives_the_daemon(host, wiki, short, brake, notices, tmp_path):
    (dump, digest), first, second = wiki, tmp_path / "first", tmp_path / "second"
    in_mid_job(host, dump, first)
    host.ctl("submit", short[0], "-o", second, "--no-release")
    assert notices.recv(4096).startswith((b"WATCHDOG=1", b"STATUS="))
    streams = host.until(lambda status: status.streams.leased, "a lease").streams
    assert host.stop() == 0
    assert not host.processes()
    assert not (first / "corpus.sqlite3-wal").exists()
    stored = json.loads(ctl("status", first, "--json").stdout)["streams"]["done"]
    assert streams.done + streams.leased <= stored < streams.total
    assert "no daemon is running" in host.ctl("status", status=1).stderr

    brake.unlink()
    host.start()
    assert (host.finished(first).digest, host.finished(second).digest) == (digest, short[1])


def test_nothing_outlives_a_daemon_that_is_killed(host):
    assert len(host.processes()) > 5
    host.daemon.kill()
    host.daemon.wait()
    wait_for(lambda: not host.processes(), "its processes to end", seconds=30)
