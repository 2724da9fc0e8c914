"""This host's Ray node: `ray start --block`, which ends when any of Ray's processes does."""

import logging
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import ray
import structlog

from wikiparsed.actors.cluster import addresses, ray_private
from wikiparsed.actors.cluster.addresses import LOOPBACK, Place
from wikiparsed.actors.cluster.security import token_refused
from wikiparsed.config import Config
from wikiparsed.errors import WikiparsedError

# Streams and rows pass through it. Only what is used takes memory, and when it is full the parsers wait.
_OBJECT_STORE_BYTES = 256 << 20
_SERVICES = (
    "node-manager",
    "object-manager",
    "runtime-env-agent",
    "dashboard-agent-grpc",
    "dashboard-agent-listen",
)


class RayNode:
    """Starts Ray's processes and connects this process to them. They die with it."""

    def __init__(self, config: Config, place: Place, name: str, cpus: int) -> None:
        self._config = config
        temp_dir = _short_path(_fresh_folder(config.state_dir / "ray"))
        self._log = temp_dir / "agent.log"
        _divert_output(self._log)
        ports = addresses.spare_ports(config, place, len(_SERVICES), cpus)
        options = [
            f"--node-ip-address={place.ip}",
            f"--node-name={name}",
            f"--temp-dir={temp_dir}",
            f"--num-cpus={cpus}",
            "--num-gpus=0",
            '--resources={"TPU": 0}',  # on finding one, Ray asks a cloud metadata address about it
            f"--object-store-memory={_OBJECT_STORE_BYTES}",
            "--include-log-monitor=false",
            *(f"--{service}-port={port}" for service, port in zip(_SERVICES, ports, strict=False)),
            f"--worker-port-list={','.join(map(str, ports[len(_SERVICES) :]))}",
            *(_head_options(place) if config.role == "head" else [f"--address={place.head}"]),
        ]
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", ray_private.__name__, "start", "--block", *options],
            stdin=subprocess.DEVNULL,
            env=os.environ | {"RAY_NODE_TYPE_NAME": name},  # what the dashboard's Overview calls the host
        )
        while not (temp_dir / "ray_current_cluster").exists():
            self.check()
            time.sleep(0.05)
        ray.init(
            str(place.head),
            namespace="wikiparsed",
            log_to_driver=False,
            logging_level=logging.ERROR,
            **ray_private.own_node(place.ip, temp_dir),
        )

    def check(self) -> None:
        status = self._process.poll()
        if status == ray_private.REFUSED_STATUS:
            raise token_refused(self._config.token_path)
        if status == ray_private.FAILED_STATUS:
            cause = self._log.read_text(errors="replace").splitlines()[-1]
            raise WikiparsedError(f"Ray did not start: {cause}")
        if status is not None:
            raise WikiparsedError(f"one of Ray's processes ended; see {self._config.state_dir}/ray")


def _head_options(place: Place) -> list[str]:
    dashboard = (
        [
            "--include-dashboard=true",
            f"--dashboard-host={LOOPBACK}",
            f"--dashboard-port={place.dashboard_port}",
        ]
        if place.dashboard_port
        else ["--include-dashboard=false"]
    )
    return [
        "--head",
        f"--port={place.head.port}",
        *dashboard,
        *ray_private.HEAD_OPTIONS,
    ]


def _divert_output(path: Path) -> None:
    """From now on only our own lines reach the daemon's log. What Ray prints goes to `path`."""
    structlog.configure(logger_factory=structlog.WriteLoggerFactory(os.fdopen(os.dup(2), "w")))
    with path.open("ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)


def _fresh_folder(root: Path) -> Path:
    """Keep the logs of one earlier start. Ray opens its folders to all users, so their parent is closed."""
    root.mkdir(mode=0o700, exist_ok=True)
    current, previous = root / "current", root / "previous"
    if current.exists():
        shutil.rmtree(previous, ignore_errors=True)
        current.rename(previous)
    current.mkdir()
    return current


def _short_path(folder: Path) -> Path:
    """Ray puts sockets deep below it, whose paths hold 107 bytes. This one lasts as long as the process."""
    return Path(f"/proc/{os.getpid()}/fd/{os.open(folder, os.O_RDONLY)}")
