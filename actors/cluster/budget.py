"""What paid hosts may do for a job. A parser costs its host's price for as long as it holds a lease."""

import time
from collections import Counter

from wikiparsed.actors.cluster.messages import JobStatus
from wikiparsed.actors.cluster.roster import Host

# Survey and parse together, on a slow core.
CORE_SECONDS_PER_COMPRESSED_BYTE = 1e-6
_LEAST_STREAM_SECONDS = 0.01
_HOUR = 3600


class Budget:
    """Keeps the money figures of `status` up to date."""

    def __init__(self, status: JobStatus) -> None:
        self._status = status
        self._guess = _LEAST_STREAM_SECONDS
        self._verdicts: dict[tuple[str, float], str | None] = {}
        self._holding: list[tuple[float, int]] = []  # each paid parser at work: its price, its streams
        self._since = time.monotonic()
        self._seconds, self._streams = 0.0, 0

    def expect(self, stream_bytes: float) -> None:
        self._guess = max(stream_bytes * CORE_SECONDS_PER_COMPRESSED_BYTE, _LEAST_STREAM_SECONDS)

    def account(self, hosts: list[Host], leased: Counter[str]) -> None:
        """Charge the time since the last call. Call it whenever the paid hosts' leases may have changed."""
        now = time.monotonic()
        elapsed, self._since = now - self._since, now
        self._seconds += elapsed * len(self._holding)
        self._status.spent_usd += elapsed * sum(price for price, _ in self._holding) / _HOUR
        self._holding = [
            (host.price, leased[name])
            for host in hosts
            if host.price
            for name in host.report.parsers
            if leased[name]
        ]

    def count_stream(self) -> None:
        """A paid parser has finished one."""
        self._streams += 1

    def affordable(self, host: Host) -> int:
        """How many more streams the host may take, with those in hand paid for."""
        seconds = max(self._guess, self._seconds / max(self._streams, 1))
        promised = sum(price * streams for price, streams in self._holding) * seconds / _HOUR
        return int(max(self._left - promised, 0) / (host.price * seconds / _HOUR))

    def objection(self, host: Host, working: list[Host], streams_left: int) -> str | None:
        """Why the host may not work on this job. `working` are all hosts that otherwise could."""
        if not host.price:
            return None
        budget = self._status.budget_usd
        if budget is None:
            return "it is a paid host, and the job has no --budget-usd"
        verdict = (host.report.key, budget)
        if verdict not in self._verdicts:
            self._verdicts[verdict] = self._check_estimate([host, *working], streams_left)
        if self._verdicts[verdict] is None and not self.affordable(host):
            return f"the budget of ${budget:g} is spent; submit the job again with a higher --budget-usd"
        return self._verdicts[verdict]

    @property
    def _left(self) -> float:
        return (self._status.budget_usd or 0) - self._status.spent_usd

    def _check_estimate(self, hosts: list[Host], streams_left: int) -> str | None:
        """Every parser, free or paid, is taken to do an equal part of what is left."""
        prices = {name: host.price for host in hosts for name in host.report.parsers}
        estimate = streams_left * self._guess * sum(prices.values()) / max(len(prices), 1) / _HOUR
        self._status.estimate_usd = estimate
        if estimate <= self._left:
            return None
        return (
            f"paid hosts would cost about ${estimate:.4g} and the budget has ${max(self._left, 0):.4g}; "
            "submit the job again with a higher --budget-usd"
        )
