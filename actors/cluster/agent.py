"""The host agent: starts this host's Ray node and actors, watches them, and sends the heartbeat."""

import secrets
import shutil
import socket
import threading
import time
from collections.abc import Iterator
from importlib.metadata import version
from itertools import count, cycle, islice

import psutil
import ray
from msgspec.structs import replace
from ray.exceptions import GetTimeoutError, RayActorError, RayError

from wikiparsed.actors.cluster.control import UnreachableError
from wikiparsed.actors.cluster.drainer_actor import DrainerActor
from wikiparsed.actors.cluster.exporter_actor import ExporterActor
from wikiparsed.actors.cluster.ledger import load_ledger
from wikiparsed.actors.cluster.manifest_actor import ManifestActor
from wikiparsed.actors.cluster.messages import ClusterStatus, Request, Submit
from wikiparsed.actors.cluster.notify import note
from wikiparsed.actors.cluster.parser_actor import ParserActor
from wikiparsed.actors.cluster.processes import reap_orphans
from wikiparsed.actors.cluster.protocol import (
    DRAINER,
    EXPORTER,
    MANIFEST,
    Handle,
    HostReport,
    ParserReport,
    Standing,
    one_line,
)
from wikiparsed.actors.cluster.ray_node import RayNode
from wikiparsed.actors.cluster.supplies import forget_templates
from wikiparsed.actors.cluster.watched import Watched
from wikiparsed.config import Config
from wikiparsed.errors import WikiparsedError
from wikiparsed.storage import build
from wikiparsed.storage.folder import GIB, shortage

_BEAT_SECONDS = 1.0
_CALL_SECONDS = 3.0
_REQUEST_SECONDS = 60
_DRAIN_SECONDS = 60
_BUILD_CHECK_BEATS = 10
# Sealing a large survey or reading a large plan can hold up the head's actors for a while.
_HEAD_ACTOR_PATIENCE = 60
_UNANSWERED_PROBES = {"worker": 3, "head": 20}


class Agent:
    def __init__(self, config: Config, ip: str, head: str | None) -> None:
        self._config, self._ip = config, ip
        self._name = config.name or socket.gethostname()
        self._key = f"{ip}:{config.state_dir}"
        self._build = installed_build()
        cores = psutil.Process().cpu_affinity() or [0]
        self._cpus = list(islice(cycle(cores), len(cores) if config.parsers is None else config.parsers))
        self._node = RayNode(config, ip, head, len(self._cpus))
        self._head_actors: list[Watched] = []
        self._manifest: Handle = None
        self._parsers: list[Watched] = []
        self._dashboard: str | None = None
        self._dashboard_tried = threading.Event()
        self._joined = threading.Event()
        self._unanswered = 0

    def run(self, stopping: threading.Event) -> Iterator[tuple[str, bool]]:
        """Yields a line of status and whether the host is ready, each second, until it has drained."""
        self._start_actors()
        actors = [*self._head_actors, *self._parsers]
        while not all(actor.pulse for actor in actors):
            if stopping.is_set():
                return
            yield "starting", False
            waiting = [actor.asked for actor in actors if not actor.pulse]
            ray.wait(waiting, num_returns=len(waiting), timeout=_BEAT_SECONDS)
            self._check(actors)
            self._probe_head()
        threading.Thread(target=self._keep_dashboard, daemon=True).start()
        for beat in count(1):
            if beat % _BUILD_CHECK_BEATS == 0:
                self._build = installed_build()
            standing = self._beat(leaving=False)
            yield standing.text if standing else "the manifest actor does not answer", self._is_ready()
            if stopping.wait(_BEAT_SECONDS):
                break
            self._check(actors)
        yield "draining", False
        self._drain()

    def _is_ready(self) -> bool:
        return self._joined.is_set() and self._dashboard_tried.is_set()

    def _start_actors(self) -> None:
        config = self._config
        if config.role == "head":
            load_ledger(config.state_dir)  # a damaged one is reported here, and not as an actor's crash
            self._head_actors = [
                Watched(DrainerActor, DRAINER, _HEAD_ACTOR_PATIENCE),
                Watched(ExporterActor, EXPORTER, _HEAD_ACTOR_PATIENCE),
                Watched(ManifestActor, MANIFEST, _HEAD_ACTOR_PATIENCE, config, self._build),
            ]
        self._manifest = self._find(MANIFEST)
        # Ray keeps the names of a killed host's actors until it has noticed, so each start takes new ones.
        start = secrets.token_hex(3)
        for number, cpu in enumerate(self._cpus):
            name = f"parser-{self._name}-{number}-{start}"
            parser = Watched(ParserActor, name, config.lease_seconds, config, self._key, name, cpu)
            self._parsers.append(parser)

    def _find(self, name: str) -> Handle:
        for _ in range(_REQUEST_SECONDS * 4):
            try:
                return ray.get_actor(name)
            except ValueError:
                self._probe_head()
                time.sleep(0.25)
        raise WikiparsedError(f"the Ray cluster at {self._config.head} is not a wikiparsed head")

    def _check(self, actors: list[Watched]) -> None:
        if dead := self._node.dead_process():
            raise WikiparsedError(f"Ray's {dead} ended; its log is under {self._config.state_dir}/ray")
        reap_orphans()
        for actor in actors:
            actor.check()

    def _probe_head(self) -> None:
        self._unanswered = 0 if self._node.head_answers(_CALL_SECONDS) else self._unanswered + 1
        if self._unanswered >= _UNANSWERED_PROBES[self._config.role]:
            raise WikiparsedError("lost the head")

    def _beat(self, *, leaving: bool) -> Standing | None:
        settled = self._dashboard_tried.is_set()
        try:
            standing: Standing = ray.get(
                self._manifest.beat.remote(self._report(leaving)), timeout=_CALL_SECONDS
            )
        except RayError:
            self._probe_head()
            return None
        self._unanswered = 0
        # An idle head has started once its dashboard has; one with jobs is worth asking at once.
        if standing.has_jobs or settled:
            self._joined.set()
        if not standing.has_jobs:
            forget_templates(self._config.state_dir)
        return standing

    def _report(self, leaving: bool) -> HostReport:
        config = self._config
        return HostReport(
            key=self._key,
            name=self._name,
            address=self._ip,
            is_head=config.role == "head",
            build=self._build,
            parsers=[
                ParserReport(parser.name, cpu, parser.pulse)
                for parser, cpu in zip(self._parsers, self._cpus, strict=True)
                if parser.pulse
            ],
            free_gib=shutil.disk_usage(config.state_dir).free / GIB,
            shortage=shortage(config.state_dir, config.min_free_gib),
            usd_per_core_hour=config.usd_per_core_hour,
            leaving=leaving,
            metrics=self._node.metrics_url,
            dashboard=self._dashboard,
            actors={actor.name: actor.pulse for actor in self._head_actors if actor.pulse},
        )

    def _drain(self) -> None:
        deadline = time.monotonic() + _DRAIN_SECONDS
        while time.monotonic() < deadline:
            standing = self._beat(leaving=True)
            if standing and standing.drained:
                return
            time.sleep(0.2)
        note("stopping with streams in flight; they will be parsed again")

    def _keep_dashboard(self) -> None:
        """Jobs do not depend on the dashboard, so its failure restarts nothing else."""
        while self._config.role == "head":
            try:
                self._dashboard = self._node.start_dashboard()
            except Exception as error:
                note("the dashboard did not start", cause=one_line(error))
                self._dashboard_tried.set()
                time.sleep(_REQUEST_SECONDS)
            else:
                note("the dashboard is up", url=self._dashboard)
                self._dashboard_tried.set()
                self._node.wait_for_dashboard_to_end()
                self._dashboard = None
                time.sleep(_CALL_SECONDS)
        self._dashboard_tried.set()

    def answer(self, request: Request) -> ClusterStatus:
        """Pass a request on to the manifest actor, through a restart of it. Each is safe to repeat."""
        if isinstance(request, Submit) and self._config.role == "worker":
            request = replace(request, seen={})  # the paths are the head's
        deadline = time.monotonic() + _REQUEST_SECONDS
        while self._joined.wait(left := max(deadline - time.monotonic(), 0)) and left:
            try:
                answer: ClusterStatus | WikiparsedError = ray.get(
                    self._manifest.request.remote(request), timeout=left
                )
            except (RayActorError, GetTimeoutError):
                time.sleep(0.25)
                continue
            except RayError as error:
                raise WikiparsedError(f"the head failed ({one_line(error)}); see its logs") from None
            if isinstance(answer, WikiparsedError):
                raise answer
            return answer
        raise UnreachableError("the head does not answer; see its log, and try again")


def installed_build() -> str:
    """Read anew each time: after an upgrade under a running daemon, new parser processes would differ."""
    return f"{version('wikiparsed')}+{build.installed_build()}"
