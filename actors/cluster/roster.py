"""The hosts that the head has heard from, and whether each may work."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from wikiparsed.actors.cluster.messages import ClusterHost
from wikiparsed.actors.cluster.protocol import HostReport
from wikiparsed.errors import UnusableInputError
from wikiparsed.logs import note
from wikiparsed.storage.manifest_file import ParserStatus

_LEFT_SECONDS = 4
_FORGET_SECONDS = 24 * 3600


@dataclass
class Host:
    report: HostReport
    heard: float
    name: str = ""
    lost: bool = False
    done: int = 0

    @property
    def parsers(self) -> set[str]:
        return {parser.name for parser in self.report.parsers}

    @property
    def price(self) -> float:
        return self.report.usd_per_core_hour


class Roster:
    def __init__(
        self,
        build: str,
        drained: set[str],
        lease_seconds: float,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._build, self._drained, self._lease_seconds, self._clock = build, drained, lease_seconds, clock
        self.hosts: dict[str, Host] = {}

    @property
    def present(self) -> list[Host]:
        return sorted((host for host in self.hosts.values() if not host.lost), key=_head_first)

    @property
    def head(self) -> Host | None:
        return next((host for host in self.hosts.values() if host.report.is_head), None)

    def hear(self, report: HostReport) -> set[str]:
        """Note a heartbeat. Returns the parsers that the host had before and has no longer."""
        host = self.hosts.setdefault(report.key, Host(report, 0, lost=True))
        before, joined = host.parsers, host.lost or host.report.name != report.name
        host.report, host.heard, host.lost = report, self._clock(), False
        if joined:
            self._name_hosts()
            note("host joined", host=host.name, parsers=len(report.parsers), refused=self.refusal(host))
        return before - host.parsers

    def notice_silence(self) -> None:
        for key, host in list(self.hosts.items()):
            silence = self._clock() - host.heard
            stopped = host.report.leaving and not host.report.is_head
            if silence > (_LEFT_SECONDS if stopped else _FORGET_SECONDS):
                del self.hosts[key]
            elif silence > self._lease_seconds and not host.lost:
                host.lost = True
                note("host lost", host=host.name)

    def _name_hosts(self) -> None:
        """Cloned machines share a host name, so all but the head also go by their address."""
        sharing = Counter(host.report.name for host in self.hosts.values())
        given: Counter[str] = Counter()
        for host in sorted(self.hosts.values(), key=_head_first):
            name = host.report.name
            if sharing[name] > 1 and not host.report.is_head:
                name = f"{name}@{host.report.address}"
            given[name] += 1
            host.name = name if given[name] == 1 else f"{name}-{given[name]}"

    def named(self, name: str) -> Host:
        hosts = sorted(self.hosts.values(), key=_head_first)
        for host in hosts:
            if name in (host.name, host.report.address):
                return host
        known = ", ".join(host.name for host in hosts)
        raise UnusableInputError(f"no host is named {name!r}; the hosts are {known}")

    def is_drained(self, host: Host) -> bool:
        return host.report.leaving or host.report.key in self._drained

    def refusal(self, host: Host) -> str | None:
        if host.report.build == self._build:
            return None
        return (
            f"{host.name} has build {host.report.build} and the head runs {self._build}; "
            "install the same version everywhere and restart the daemons"
        )

    def may_work(self, host: Host) -> bool:
        return not (host.lost or self.is_drained(host) or self.refusal(host) or host.report.shortage)

    def describe(self, host: Host, leased: Counter[str], unpaid: str | None) -> ClusterHost:
        report, refusal = host.report, self.refusal(host)
        held = sum(leased[parser] for parser in host.parsers)
        problems = [parser.pulse.problem for parser in report.parsers]
        problem = problems[0] if problems and all(problems) else None
        reason = refusal or report.shortage or problem or unpaid
        described = ClusterHost(
            name=host.name,
            parsers=[ParserStatus(parser.pulse.pid, parser.cpu) for parser in report.parsers if not refusal],
            address=report.address,
            role="head" if report.is_head else "worker",
            state="refused" if refusal else "paused" if reason else "active",
            reason=reason,
            leased=held,
            done=host.done,
            free_gib=round(report.free_gib, 2),
            usd_per_core_hour=host.price,
            metrics=report.metrics,
        )
        if self.is_drained(host):
            described.state = "draining" if held else "drained"
        return described


def _head_first(host: Host) -> tuple[bool, str]:
    return not host.report.is_head, host.report.key
