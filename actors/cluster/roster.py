"""The hosts that the head has heard from, and whether each may work."""

import time
from collections import Counter
from dataclasses import dataclass

from msgspec.structs import replace

from wikiparsed.actors.cluster.messages import ClusterHost
from wikiparsed.actors.cluster.protocol import HostReport
from wikiparsed.errors import UnusableInputError
from wikiparsed.logs import note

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
    def price(self) -> float:
        return self.report.host.usd_per_core_hour


class Roster:
    def __init__(self, build: str, drained: set[str], lease_seconds: float) -> None:
        self._build, self._drained, self._lease_seconds = build, drained, lease_seconds
        self.hosts: dict[str, Host] = {}

    @property
    def present(self) -> list[Host]:
        return sorted((host for host in self.hosts.values() if not host.lost), key=_head_first)

    @property
    def head(self) -> Host | None:
        # A copy, since the job's thread asks too.
        return next((host for host in list(self.hosts.values()) if host.report.is_head), None)

    def hear(self, report: HostReport) -> set[str]:
        """Note a heartbeat. Returns the parsers that the host had before and has no longer."""
        host = self.hosts.setdefault(report.key, Host(report, 0, lost=True))
        before, joined = host.report.parsers, host.lost or host.report.host.name != report.host.name
        host.report, host.heard, host.lost = report, time.monotonic(), False
        if joined:
            self._name_hosts()
            note("host joined", host=host.name, parsers=len(report.parsers), refused=self.refusal(host))
        return before - host.report.parsers

    def notice_silence(self) -> None:
        for key, host in list(self.hosts.items()):
            silence = time.monotonic() - host.heard
            stopped = host.report.leaving and not host.report.is_head
            if silence > (_LEFT_SECONDS if stopped else _FORGET_SECONDS):
                del self.hosts[key]
            elif silence > self._lease_seconds and not host.lost:
                host.lost = True
                note("host lost", host=host.name)

    def _name_hosts(self) -> None:
        """Cloned machines share a host name, so all but the head also go by their address."""
        sharing = Counter(host.report.host.name for host in self.hosts.values())
        given: Counter[str] = Counter()
        for host in sorted(self.hosts.values(), key=_head_first):
            name = host.report.host.name
            if sharing[name] > 1 and not host.report.is_head:
                name = f"{name}@{host.report.host.address}"
            given[name] += 1
            host.name = name if given[name] == 1 else f"{name}-{given[name]}"

    def named(self, name: str) -> Host:
        hosts = sorted(self.hosts.values(), key=_head_first)
        for host in hosts:
            if name in (host.name, host.report.host.address):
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
        return not (host.lost or self.is_drained(host) or self.refusal(host)) and host.report.has_room

    def describe(self, host: Host, leased: Counter[str], unpaid: str | None) -> ClusterHost:
        held, refusal = sum(leased[parser] for parser in host.report.parsers), self.refusal(host)
        described = replace(host.report.host, name=host.name, leased=held, done=host.done)
        described.reason = refusal or described.reason or unpaid
        described.state = "refused" if refusal else "paused" if described.reason else "active"
        described.parsers = [] if refusal else described.parsers
        if self.is_drained(host):
            described.state = "draining" if held else "drained"
        return described


def _head_first(host: Host) -> tuple[bool, str]:
    return not host.report.is_head, host.report.key
