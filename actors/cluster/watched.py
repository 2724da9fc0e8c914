"""An actor on this host. Ray restarts one that dies; the agent kills one that hangs, to the same effect."""

from typing import Any, Generic, TypeVar, cast

import psutil
import ray
from ray.exceptions import GetTimeoutError, RayError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from wikiparsed.actors.cluster.protocol import Pulse, one_line
from wikiparsed.errors import WikiparsedError
from wikiparsed.logs import note

Actor = TypeVar("Actor")

# A start imports a good deal, perhaps on a busy host.
_START_CHECKS = 150


class Watched(Generic[Actor]):
    def __init__(
        self, kind: type[Actor], name: str, patience: float, *arguments: object, **options: int
    ) -> None:
        """`patience` counts checks and not seconds, so that a host that was frozen blames no actor."""
        self.name, self._patience = name, int(patience) + 1
        here = NodeAffinitySchedulingStrategy(ray.get_runtime_context().get_node_id(), soft=False)
        remote: Any = ray.remote(kind)
        self._actor = remote.options(
            name=name, max_restarts=-1, scheduling_strategy=here, enable_task_events=False, **options
        ).remote(*arguments)
        # `ray.method` types each method of the class as the handle's.
        self.handle = cast(type[Actor], self._actor)
        self.pulse: Pulse | None = None
        self._silent = 0
        self.asked: ray.ObjectRef[Pulse] = self._actor.pulse.remote()

    def check(self) -> None:
        """Take in the answer to the last question, and ask again."""
        try:
            pulse = ray.get(self.asked, timeout=0)
        except GetTimeoutError:
            self._silent += 1
            # Where the process is gone, Ray is already starting another.
            if self._silent == self._patience and self.pulse and psutil.pid_exists(self.pulse.pid):
                note("an actor hangs; killing it", actor=self.name, pid=self.pulse.pid)
                ray.kill(self._actor, no_restart=False)
            elif self._silent > self._patience + _START_CHECKS:
                raise WikiparsedError(f"the actor {self.name} does not start") from None
        except RayError as error:
            raise WikiparsedError(f"the actor {self.name} cannot start ({one_line(error)})") from None
        else:
            if self.pulse and self.pulse.pid != pulse.pid:
                note("an actor was replaced", actor=self.name, pid=pulse.pid)
            self.pulse, self._silent, self.asked = pulse, 0, self._actor.pulse.remote()
