"""The host agent: starts this host's Ray node and actors, watches them, and sends the heartbeat."""

import secrets
import shutil
import socket
import threading
import time
from collections.abc import Iterator
from importlib.metadata import version
from itertools import count, cycle, islice
from typing import Any, cast

import psutil
import ray
from msgspec.structs import replace
from ray.exceptions import GetTimeoutError, RayError, RayTaskError

from wikiparsed.actors.cluster import supplies
from wikiparsed.actors.cluster.addresses import LOOPBACK, Place, call_head
from wikiparsed.actors.cluster.control import UnreachableError
from wikiparsed.actors.cluster.drainer_actor import DrainerActor
from wikiparsed.actors.cluster.exporter_actor import ExporterActor
from wikiparsed.actors.cluster.ledger import load_ledger
from wikiparsed.actors.cluster.manifest_actor import ManifestActor
from wikiparsed.actors.cluster.messages import ClusterHost, ClusterStatus, Request, Status, Submit
from wikiparsed.actors.cluster.metrics import serve_metrics
from wikiparsed.actors.cluster.parser_actor import ParserActor
from wikiparsed.actors.cluster.processes import reap_orphans
from wikiparsed.actors.cluster.protocol import HostReport, Standing, one_line, result_of
from wikiparsed.actors.cluster.ray_node import RayNode
from wikiparsed.actors.cluster.security import read_token
from wikiparsed.actors.cluster.watched import Watched
from wikiparsed.config import Config
from wikiparsed.errors import WikiparsedError
from wikiparsed.logs import note
from wikiparsed.storage import build
from wikiparsed.storage.folder import GIB, shortage
from wikiparsed.storage.manifest_file import ParserStatus

_BEAT_SECONDS = 1.0
_CALL_SECONDS = 3.0
_REQUEST_SECONDS = 60
_DRAIN_SECONDS = 60
_BUILD_CHECK_BEATS = 10
# Sealing a large survey or reading a large plan can hold up the head's actors for a while.
_HEAD_ACTOR_PATIENCE = 60
_MISSED_BEATS = 40

# Ray repeats a call whose actor died. A job fails rather than wait for ever for its drainer or exporter.
_SERVANT = {"num_cpus": 0, "max_concurrency": 16, "max_task_retries": 20}
_MANIFEST = {"num_cpus": 0, "max_concurrency": 100_000, "max_task_retries": -1}  # idle parsers wait in it
_PARSER = {"num_cpus": 1, "max_concurrency": 2, "max_task_retries": -1}


class Agent:
    def __init__(self, config: Config, place: Place) -> None:
        self._config, self._place = config, place
        self._name = config.name or socket.gethostname()
        self._key = f"{place.ip}:{config.state_dir}"
        self._build = installed_build()
        self._joined = threading.Event()
        self._missed_beats = 0
        self._metrics = serve_metrics(place, read_token(config.token_path), lambda: self.answer(Status()))
        cores = psutil.Process().cpu_affinity() or [0]
        self._cpus = list(islice(cycle(cores), len(cores) if config.parsers is None else config.parsers))
        if config.role == "head":
            load_ledger(config.state_dir)  # a damaged one is reported here, and not as an actor's crash
        self._node = RayNode(config, place, self._name, len(self._cpus))
        self._head_actors: list[Watched[Any]] = []
        self._loops: list[ray.ObjectRef[None]] = []  # calls that never return
        self._manifest, exporter = self._start_head() if config.role == "head" else self._find_head()
        # Ray keeps the names of a killed host's actors until it has noticed, so each start takes new ones.
        start = secrets.token_hex(3)
        self._parsers: list[Watched[ParserActor]] = []
        for number, cpu in enumerate(self._cpus):
            name = f"parser-{self._name}-{number}-{start}"
            arguments = (config, self._key, name, cpu, self._manifest, exporter)
            self._parsers.append(Watched(ParserActor, name, config.lease_seconds, *arguments, **_PARSER))
            self._loops.append(self._parsers[-1].handle.run.remote())

    def _start_head(self) -> tuple[type[ManifestActor], type[ExporterActor]]:
        config, patience = self._config, _HEAD_ACTOR_PATIENCE
        drainer = Watched(DrainerActor, "drainer", patience, **_SERVANT)
        exporter = Watched(ExporterActor, "exporter", patience, config.release_memory_mib, **_SERVANT)
        arguments = (config, self._build, drainer.handle, exporter.handle)
        manifest = Watched(ManifestActor, "manifest", patience, *arguments, **_MANIFEST)
        self._head_actors += [drainer, exporter, manifest]
        self._loops.append(manifest.handle.run.remote())
        return manifest.handle, exporter.handle

    def _find_head(self) -> tuple[type[ManifestActor], type[ExporterActor]]:
        for _ in range(_REQUEST_SECONDS * 4):
            try:
                manifest, exporter = ray.get_actor("manifest"), ray.get_actor("exporter")
                return cast(type[ManifestActor], manifest), cast(type[ExporterActor], exporter)
            except ValueError:
                self._node.check()
                time.sleep(0.25)
        raise WikiparsedError(f"the Ray cluster at {self._config.head} is not a wikiparsed head")

    def run(self, stopping: threading.Event) -> Iterator[str]:
        """Yields a line of status each second, from when the host has joined until it has drained."""
        while waiting := [actor.asked for actor in (*self._head_actors, *self._parsers) if not actor.pulse]:
            ray.wait(waiting, num_returns=len(waiting), timeout=_BEAT_SECONDS)
            self._check()
        for beat in count(1):
            if beat % _BUILD_CHECK_BEATS == 0:
                self._build = installed_build()
            standing = self._beat(leaving=False)
            yield standing.text if standing else "the manifest actor does not answer"
            if stopping.wait(_BEAT_SECONDS):
                break
            self._check()
        yield "draining"
        deadline = time.monotonic() + _DRAIN_SECONDS
        while time.monotonic() < deadline:
            if (standing := self._beat(leaving=True)) and standing.drained:
                return
            time.sleep(0.1)
        note("stopping with streams in flight; they will be parsed again")

    def _check(self) -> None:
        self._node.check()
        reap_orphans()
        for actor in (*self._head_actors, *self._parsers):
            actor.check()
        ray.get(ray.wait(self._loops, timeout=0)[0])

    def _beat(self, *, leaving: bool) -> Standing | None:
        try:
            standing = ray.get(self._manifest.beat.remote(self._report(leaving)), timeout=_CALL_SECONDS)
        except GetTimeoutError:
            self._missed_beats += 1
            if self._missed_beats > _MISSED_BEATS:
                raise WikiparsedError("lost the head") from None
            if self._config.role == "worker":
                # Raises at once where the head has ended, and bears with a link that is only slow.
                call_head(self._config, min(self._config.lease_seconds, _REQUEST_SECONDS)).close()
            return None
        self._missed_beats = 0
        self._joined.set()
        if not standing.has_jobs:
            supplies.forget(self._config.state_dir)
        return standing

    def _report(self, leaving: bool) -> HostReport:
        config, port = self._config, self._place.dashboard_port
        pulses = {parser.name: parser.pulse for parser in self._parsers if parser.pulse}
        cramped = shortage(config.state_dir, config.min_free_gib)
        problems = [pulse.problem for pulse in pulses.values()]
        host = ClusterHost(
            name=self._name,
            parsers=list(map(ParserStatus, [pulse.pid for pulse in pulses.values()], self._cpus)),
            address=self._place.ip,
            role=config.role,
            free_gib=round(shutil.disk_usage(config.state_dir).free / GIB, 2),
            usd_per_core_hour=config.usd_per_core_hour,
            metrics=self._metrics,
            reason=cramped or (problems[0] if problems and all(problems) else None),
        )
        key, dashboard = self._key, f"http://{LOOPBACK}:{port}" if port else None
        actors = {actor.name: actor.pulse.pid for actor in self._head_actors if actor.pulse}
        return HostReport(key, host, self._build, set(pulses), not cramped, leaving, dashboard, actors)

    def answer(self, request: Request) -> ClusterStatus:
        """Pass a request on to the head. Ray repeats it through a restart of the manifest actor."""
        if isinstance(request, Submit) and self._config.role == "worker":
            request = replace(request, seen={})  # the paths are the head's
        try:
            if self._joined.wait(_REQUEST_SECONDS):
                return result_of(self._manifest.request.remote(request), _REQUEST_SECONDS)
        except RayTaskError as error:
            raise WikiparsedError(f"the head failed ({one_line(error)}); see its logs") from None
        except RayError:
            pass
        raise UnreachableError("the head does not answer; see its log, and try again")


def installed_build() -> str:
    """Read anew each time: after an upgrade under a running daemon, new parser processes would differ."""
    return f"{version('wikiparsed')}+{build.installed_build()}"
