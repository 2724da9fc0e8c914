"""Daemons on hosts that are network namespaces, joined by a bridge and by nothing else.

They run a copy of the package whose parser obeys a page's first word, so that a test can make a page
slow, hang or kill its process without a hook in the product. Pages are slow while the `brake` file
exists, which keeps a job in the middle for as long as a test needs.
"""

import json
import os
import random
import shutil
import signal
import subprocess
import sys
import time
import tomllib
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from support.dumps import CTL, ctl, write_multistream
from support.shared import ROOT
from wikiparsed.actors.cluster.control import ask
from wikiparsed.actors.cluster.messages import Status
from wikiparsed.config import load_config
from wikiparsed.errors import WikiparsedError

PATIENCE_SECONDS = 240
_DIE_WITH_TESTS = ["setpriv", "--pdeathsig", "KILL"]

_FETCH = """
import ssl, sys, urllib.request, urllib.error
url, authority, *bearer = sys.argv[1:]
handlers = [urllib.request.ProxyHandler({})]
if url.startswith("https"):
    handlers.append(urllib.request.HTTPSHandler(context=ssl.create_default_context(cafile=authority)))
try:
    request = urllib.request.Request(url, headers=dict(zip(["Authorization"], bearer)))
    print(urllib.request.build_opener(*handlers).open(request).read().decode())
except urllib.error.HTTPError as error:
    print(error.code)
"""

# Every frame of the link, in both directions. The buffer holds more than a test sends, so none is dropped.
_CAPTURE = """
import socket, sys
SO_RCVBUFFORCE, ETH_P_ALL = 33, 3
link = socket.socket(socket.AF_PACKET, socket.SOCK_RAW)
link.setsockopt(socket.SOL_SOCKET, SO_RCVBUFFORCE, 1 << 28)
link.bind(("eth0", ETH_P_ALL))
with open(sys.argv[1], "wb", buffering=0) as file:
    while True:
        file.write(link.recv(1 << 20))
"""

_RIGGING = """

import os as _os, re as _re, time as _time
_parse_page = parse_page

def parse_page(page, wiki):
    order = page.text.partition(" ")[0]
    if order == "SLOW" and _os.path.exists(_os.environ.get("BRAKE", "")):
        _time.sleep(0.3)
    elif order == "KILL":
        _os.kill(_os.getpid(), 9)
    elif order == "SPIN" and wiki.expand != "none":
        _re.match("(a*)*b", "a" * 99)
    elif order == "HOG" and wiki.expand != "none":
        bytearray(8 << 30)
    return _parse_page(page, wiki)
"""


def _can_make_hosts():
    script = "ip link add port0 type veth && ip link add bridge0 type bridge && mount -t tmpfs none /mnt"
    try:
        command = [*_DIE_WITH_TESTS, "unshare", "--net", "--mount", "sh", "-c", script]
        return subprocess.run(command, capture_output=True).returncode == 0
    except FileNotFoundError:
        return False


needs_namespaces = pytest.mark.skipif(
    not _can_make_hosts(), reason="Ray runs only inside namespaces here, which takes root and iproute2"
)


def copy_package(folder, rigging=_RIGGING):
    """Lay the package out in `folder`, for PYTHONPATH."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    for package, source in settings["tool"]["setuptools"]["package-dir"].items():
        shutil.copytree(ROOT / source, folder.joinpath(*package.split(".")), dirs_exist_ok=True)
    with (folder / "wikiparsed" / "parser" / "pipeline.py").open("a") as pipeline:
        pipeline.write(rigging)
    subprocess.run([sys.executable, "-m", "compileall", "-q", folder], env=os.environ, capture_output=True)
    return folder


def write_wiki(folder, streams, *, large_every=0, **special_pages):
    """A dump with a page a stream. Its template is in the last, so a host that lacks it gets other rows."""
    pages = {f"Page {n}": f"SLOW {{{{Greet|{n}}}}} and [[Page {n + 1}]]." for n in range(streams - 1)}
    # Ray sends what is over 100 KB through its object store, as it does most real streams and rows.
    for n in range(0, streams - 1, large_every) if large_every else ():
        pages[f"Page {n}"] += f" {random.Random(n).randbytes(120_000).hex(' ', 500)}"
    pages |= {title.replace("_", " "): text for title, text in special_pages.items()}
    return write_multistream(folder, pages | {"Template:Greet": "hello, {{{1}}}"}, pages_per_stream=1)


def digest_of(run):
    verdict = json.loads(ctl("verify", run, "--json").stdout)
    assert verdict["ok"], verdict
    return verdict["digest"]


def undisturbed_digest(package, dump, run):
    environment = os.environ | {"PYTHONPATH": str(package)}
    done = ctl("run", dump, "-o", run, "--no-release", "--min-free-gib", 0, env=environment, cwd=package)
    assert done.returncode == 0, done.stderr
    return digest_of(run)


def wait_for(condition, what, seconds=PATIENCE_SECONDS):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return found


class Namespace:
    """Network and mount namespaces that last as long as a process that only sleeps."""

    def __init__(self):
        script = "ip link set lo up && echo && exec sleep infinity"
        command = [*_DIE_WITH_TESTS, "unshare", "--net", "--mount", "sh", "-c", script]
        self._holder = subprocess.Popen(command, stdout=subprocess.PIPE)
        with self._holder.stdout as ready:
            assert ready.readline()
        self.pid = self._holder.pid
        self.enter = ["nsenter", "--target", str(self.pid), "--net", "--mount", "--"]

    def run(self, *command, check=True, **options):
        return subprocess.run(
            [*self.enter, *map(str, command)], capture_output=True, text=True, check=check, **options
        )

    def shell(self, script):
        return self.run("sh", "-ec", script)

    def mount_disk(self, folder, mebibytes):
        """An empty file system that only this host sees."""
        folder.mkdir(parents=True, exist_ok=True)
        self.run("mount", "-t", "tmpfs", "-o", f"size={mebibytes}m,mode=755", "none", folder)

    def outside(self, path):
        """The host's `path`, as the tests reach it."""
        return Path(f"/proc/{self.pid}/root{path}")

    def close(self):
        self._holder.kill()
        self._holder.wait()


class Host(Namespace):
    def __init__(self, folder, package, brake, **settings):
        super().__init__()
        folder.mkdir(parents=True)
        self.folder, self.name = folder, settings.get("name")
        self.state_dir = Path(settings.get("state_dir", folder / "state"))
        self.config, self.log = folder / "config.yaml", folder / "daemon.log"
        self.settings = {"state_dir": self.state_dir} | settings
        self.configure()
        self.environment = os.environ | {"PYTHONPATH": str(package), "WIKIPARSED_CONFIG": str(self.config)}
        self._daemon_environment = {"BRAKE": str(brake)}
        self.daemon = self._capturing = None

    def configure(self, **settings):
        self.settings |= settings
        self.config.write_text("".join(f"{key}: {value}\n" for key, value in self.settings.items()))

    def start(self, *wrapper, **variables):
        environment = self.environment | self._daemon_environment | variables
        command = [*self.enter, *_DIE_WITH_TESTS, *wrapper, sys.executable, "-P", "-m", "wikiparsed.daemon"]
        with self.log.open("ab") as log:
            self.daemon = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
        return self

    def stop(self):
        self.daemon.terminate()
        return self.daemon.wait(PATIENCE_SECONDS)

    def processes(self):
        """All that the daemon started, wherever it now hangs in the process tree."""
        network, found = os.readlink(f"/proc/{self.pid}/ns/net"), []  # noqa: PTH115
        for process in psutil.process_iter():
            with suppress(OSError, psutil.Error):
                if process.pid != self.pid and os.readlink(f"/proc/{process.pid}/ns/net") == network:  # noqa: PTH115
                    found.append(process)
        return found

    def signal_all(self, number):
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                process.send_signal(number)

    def kill(self):
        """As a power cut does."""
        self.signal_all(signal.SIGSTOP)
        wait_for(lambda: self.signal_all(signal.SIGKILL) or not self.processes(), "the host to die")
        for child in filter(None, (self.daemon, self._capturing)):
            child.wait()

    def cut(self):
        # A link that is up and loses everything is harder to notice than one that is down.
        self._switch.shell(f"ip link set {self._port} nomaster")

    def heal(self):
        self._switch.shell(f"ip link set {self._port} master bridge0")

    def plug(self, switch, number):
        self._switch, self._port = switch, f"port{number}"
        switch.shell(f"ip link add {self._port} up master bridge0 type veth peer name eth0 netns {self.pid}")
        self.shell(f"ip address add {address(number)}/24 dev eth0 && ip link set eth0 up")

    def capture(self):
        """The file that holds what crosses this host's link from now on."""
        frames = self.folder / "frames"
        self._capturing = subprocess.Popen(
            [*self.enter, *_DIE_WITH_TESTS, sys.executable, "-c", _CAPTURE, frames]
        )
        wait_for(frames.exists, "the capture")
        return frames

    def fetch(self, url, token=True):
        token_file = load_config(self.config).token_path
        bearer = [f"Bearer {token_file.read_text()}"] if token else []
        authority = self.state_dir / "tls" / "ca.crt"
        return self.run(sys.executable, "-c", _FETCH, url, authority, *bearer).stdout.strip()

    def listeners(self):
        """Each address and port."""
        found = (line.split()[4].rpartition(":") for line in self.run("ss", "-Hlntu").stdout.splitlines())
        return [(ip.strip("[]").removeprefix("::ffff:"), int(port)) for ip, _, port in found]

    def actor_logs(self):
        logs = self.outside(self.state_dir / "ray" / "current").glob("session_2*/logs/worker-*")
        return "".join(log.read_text() for log in logs)

    def ctl(self, *arguments, status=0):
        done = self.run(*CTL, *arguments, check=False, env=self.environment)
        assert done.returncode == status, done.stdout + done.stderr
        assert "Traceback" not in done.stderr
        return done

    def status(self):
        """None while there is no answer."""
        with suppress(WikiparsedError):
            return ask(load_config(self.config), Status())

    def until(self, condition, what):
        """The first status that meets the condition."""
        last = None

        def met():
            nonlocal last
            assert self.daemon.poll() is None, self.log.read_text()
            return (last := self.status()) and condition(last) and last

        try:
            return wait_for(met, what)
        except AssertionError as error:
            error.add_note(f"the last status: {last}\n{self.log.read_text()[-3000:]}")
            raise

    def finished(self, run):
        return self.until(lambda status: status.job(str(run)).ended, "the job to end").job(str(run))

    def close(self):
        self.kill()
        super().close()


def address(number):
    return f"10.77.0.{number}"


class Cluster:
    """A head and its workers. The workers cannot see the head's `data` folder."""

    def __init__(self, folder, package, **settings):
        self._folder, self._package, self.brake = folder, package, folder / "brake"
        self._settings = {"parsers": 1, "min_free_gib": 0} | settings
        self._switch = Namespace()
        self._switch.shell("ip link add bridge0 up type bridge")
        self.data = folder / "data"
        self.data.mkdir()
        self.hosts = []
        self.head = self._add("head", package, role="head")

    def add_worker(self, name, package=None, **settings):
        token = self.head.state_dir / "token"
        joining = {"role": "worker", "head": address(1), "token_file": token}
        worker = self._add(name, package or self._package, **(joining | settings))
        worker.mount_disk(self.data, 1)
        return worker

    def _add(self, name, package, **settings):
        number = len(self.hosts) + 1
        settings = self._settings | {"name": name, "listen": address(number)} | settings
        self.hosts.append(Host(self._folder / name, package, self.brake, **settings))
        self.hosts[-1].plug(self._switch, number)
        return self.hosts[-1]

    def until_all_work(self, *hosts):
        """Until each of the hosts is there with the parsers that it now has."""

        def joined(status):
            found = {host: status.host(host.name) for host in hosts or self.hosts}
            return all(
                seen and seen.state == "active" and all(is_alive(parser.pid) for parser in seen.parsers)
                for seen in found.values()
            )

        return self.head.until(joined, "the hosts to join")

    def close(self):
        for namespace in (*self.hosts, self._switch):
            namespace.close()


def is_alive(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False
