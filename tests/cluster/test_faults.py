"""Three hosts, something going wrong in the middle of each job, and the same digest at the end.

WIKIPARSED_RANDOM_KILLS sets the number of random kills, and WIKIPARSED_FAULT_SEED their order.
"""

import os
import random
import signal
import time
from collections import Counter
from contextlib import suppress
from itertools import count

import psutil
import pytest

from support.cluster import (
    Cluster,
    digest_of,
    is_alive,
    needs_namespaces,
    undisturbed_digest,
    wait_for,
    write_wiki,
)
from support.dumps import ctl

pytestmark = needs_namespaces

STREAMS = 900
RANDOM_KILLS = int(os.environ.get("WIKIPARSED_RANDOM_KILLS", 3))
PROCESSES = {
    "parser": "ray::ParserActor",
    "parser process": "parser_child",
    "raylet": "raylet/raylet",
    "ray start": "ray_private",
}


@pytest.fixture(scope="module")
def hosts(tmp_path_factory, package):
    cluster = Cluster(tmp_path_factory.mktemp("faults"), package, lease_seconds=5)
    try:
        # The workers start first, before there is a head or a token.
        for name in ("one", "two"):
            worker = cluster.add_worker(name).start()
            wait_for(lambda log=worker.log: "there is no token" in log.read_text(), "the worker to wait")
        cluster.head.start()
        yield cluster
    finally:
        cluster.close()


@pytest.fixture
def cluster(hosts):
    hosts.brake.touch()
    hosts.until_all_work()
    yield hosts
    hosts.brake.unlink(missing_ok=True)


@pytest.fixture(scope="module")
def wiki(hosts, package):
    dump = write_wiki(hosts.data / "wiki", STREAMS, large_every=20)
    return dump, undisturbed_digest(package, dump, hosts.data / "undisturbed")


class Job:
    def __init__(self, cluster, wiki, run):
        self.cluster, self.head, self.run = cluster, cluster.head, run
        self.dump, self.digest = wiki

    def start(self, *options):
        self.head.ctl("submit", self.dump, "-o", self.run, "--no-release", *options)
        self.goes_on()
        return self

    def goes_on(self, *hosts):
        """Until each of the hosts has parsed another stream, with the job not yet over."""
        hosts = hosts or self.cluster.hosts
        before = self.cluster.until_all_work(*hosts)

        def advanced(status):
            assert not status.job(str(self.run)).ended
            return all(
                (now := status.host(host.name)) and now.done > before.host(host.name).done for host in hosts
            )

        return self.head.until(advanced, "the hosts to parse more")

    def ends_well(self):
        self.cluster.brake.unlink()
        job = self.head.finished(self.run)
        assert (job.state, job.streams.done, job.page_errors) == ("complete", STREAMS, 0)
        assert self.digest in self.head.ctl("verify", self.run).stdout


@pytest.fixture
def job(cluster, wiki, request):
    return Job(cluster, wiki, cluster.data / request.node.name).start()


def status_of(host):
    return wait_for(host.status, "a status")


def test_parsers_are_killed_or_hang(cluster, job):
    head, one, two = (status_of(cluster.head).host(host.name).parsers[0].pid for host in cluster.hosts)
    [killed_child], [stopped_child] = psutil.Process(head).children(), psutil.Process(two).children()
    os.kill(head, signal.SIGKILL)
    os.kill(one, signal.SIGSTOP)
    stopped_child.suspend()
    gone = (head, killed_child.pid, one, stopped_child.pid)
    wait_for(lambda: not any(map(is_alive, gone)), "the parsers to be replaced")
    job.goes_on()
    job.ends_well()


def test_the_drainer_and_then_the_manifest_actor_are_killed(cluster, job):
    for actor in ("drainer", "manifest"):
        pid = status_of(cluster.head).actors[actor]
        os.kill(pid, signal.SIGKILL)
        cluster.head.until(lambda status, a=actor, pid=pid: status.actors.get(a, pid) != pid, "a new actor")
        job.goes_on()
    job.ends_well()


def test_a_worker_is_killed_and_joins_again_in_mid_job(cluster, job):
    head, one, two = cluster.hosts
    one.kill()
    head.until(lambda status: status.lost_hosts == ["one"], "the host to be missed")
    job.goes_on(head, two)
    one.start()
    job.goes_on()
    job.ends_well()


def test_the_head_is_killed(cluster, job):
    stored = status_of(cluster.head).streams.done
    cluster.head.kill()
    cluster.head.start()
    assert job.goes_on().streams.done > stored
    job.ends_well()


def test_a_host_is_frozen_past_its_lease_and_its_late_rows_are_refused(cluster, job):
    head, one, two = cluster.hosts

    def refusals():
        return head.actor_logs().count("lease had ended")

    before = refusals()
    one.signal_all(signal.SIGSTOP)
    head.until(lambda status: status.lost_hosts == ["one"], "the host to be missed")
    job.goes_on(head, two)
    one.signal_all(signal.SIGCONT)
    job.goes_on()
    # On a slow machine Ray gives the host up first, and it starts afresh with nothing in hand.
    assert refusals() > before or "restarting" in one.log.read_text().rpartition("joining")[0][-600:]
    job.ends_well()


def test_the_network_is_cut_and_healed(cluster, job):
    head, one, two = cluster.hosts
    seen = len(two.log.read_text())
    two.cut()
    head.until(lambda status: status.lost_hosts == ["two"], "the host to be missed")
    job.goes_on(head, one)
    wait_for(lambda: "waiting for the head" in two.log.read_text()[seen:], "the worker to notice")
    two.heal()
    job.goes_on()
    job.ends_well()


def fill(path, leave=0):
    with suppress(OSError), path.open("wb", buffering=0) as file:
        while file.write(bytes(4096)):
            pass
    os.truncate(path, path.stat().st_size - leave)


def test_the_disk_falls_below_its_floor_and_then_fills(cluster, wiki):
    head, disk = cluster.head, cluster.data / "disk"
    head.mount_disk(disk, 64)
    ballast = head.outside(disk / "ballast")
    job = Job(cluster, wiki, disk / "run").start("--min-free-gib", 0.02)

    fill(ballast, leave=10 << 20)
    paused = head.until(lambda status: status.state == "paused" and not status.streams.leased, "a pause")
    assert "below the floor of 0.02 GiB" in head.ctl("status").stdout
    assert status_of(head).streams == paused.streams
    ballast.unlink()

    job.start("--min-free-gib", 0)
    fill(ballast)
    head.until(lambda status: status.state == "paused" and "is full" in status.reason, "a full disk")
    ballast.unlink()
    job.goes_on()
    job.ends_well()


def test_pages_that_kill_hang_or_swell_their_parser(cluster):
    cluster.brake.unlink()
    run = cluster.data / "poisoned"
    dump = write_wiki(cluster.data / "poison", 20, Killer="KILL it", Hog="HOG it", Spinner="SPIN it")
    done = cluster.head.ctl("submit", dump, "-o", run, "--max-attempts", 2, "--wait", status=1)
    assert "stream 19: its parser was killed by signal 9" in done.stderr
    streams = cluster.head.finished(run).streams
    assert (streams.done, streams.failed) == (22, 1)
    errors = ctl("errors", run).stdout.splitlines()
    assert len(errors) == 3
    assert errors[1].endswith("Hog\tparsed without expansion: it ran past the memory limit")
    assert errors[2].endswith("Spinner\tparsed without expansion: it ran past the time limit")
    assert not (run / "release").exists()


def kill_something(cluster, chance):
    """Returns what it killed, and starts a killed host again. It does not wait for the recovery."""
    status, host = status_of(cluster.head), chance.choice(cluster.hosts)
    victim = chance.choice([*PROCESSES, *status.actors, "worker", "daemon", "head"])
    if victim in ("worker", "head"):
        host = cluster.head if victim == "head" else chance.choice(cluster.hosts[1:])
        host.kill()
        host.start()
    elif victim == "daemon":
        host.daemon.kill()
        host.daemon.wait()
        host.start()
    elif victim in status.actors:
        os.kill(status.actors[victim], signal.SIGKILL)
    else:
        found = [
            process for process in host.processes() if PROCESSES[victim] in " ".join(process.cmdline()[:4])
        ]
        if not found:
            return None
        chance.choice(found).kill()
    return victim


@pytest.mark.timeout(600 + 60 * RANDOM_KILLS)
def test_random_kills(cluster, package):
    """The jobs are short and build releases, so that kills land in every phase."""
    seed = int(os.environ.get("WIKIPARSED_FAULT_SEED", 1))
    chance, kills, phases, head = random.Random(seed), Counter(), Counter(), cluster.head
    dump = write_wiki(cluster.data / "short", 60, large_every=3)
    digest = undisturbed_digest(package, dump, cluster.data / "short-undisturbed")
    for number in count(1):
        run = cluster.data / f"random-{number}"
        head.ctl("submit", dump, "-o", run)
        while kills.total() < RANDOM_KILLS:
            time.sleep(chance.uniform(0, 3))
            status = status_of(head)
            if status.job(str(run)).ended:
                break
            with suppress(ProcessLookupError, psutil.NoSuchProcess):
                if victim := kill_something(cluster, chance):
                    kills[victim] += 1
                    phases[status.phase] += 1
        assert head.finished(run).state == "complete"
        assert digest_of(run) == digest
        assert ctl("verify", run, "--deep").returncode == 0
        assert (run / "release" / "checksums.sha256").exists()
        cluster.until_all_work()
        if kills.total() == RANDOM_KILLS:
            break
    print(f"seed {seed}: {kills.total()} kills in {number} jobs, {dict(kills)}, during {dict(phases)}")
