"""The environment of every Ray process: Ray's defaults are not private."""

import os
import site

from wikiparsed.actors.cluster import ray_private
from wikiparsed.actors.cluster.addresses import Place
from wikiparsed.config import Config

_SETTINGS = {
    "RAY_AUTH_MODE": "token",
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_GRAFANA_HOST": "DISABLED",
    # Ray would pick any actor to kill; a parser process has a cap of its own.
    "RAY_memory_monitor_refresh_ms": "0",
    # A parser's or exporter's child process must not outlive its actor.
    "RAY_process_group_cleanup_enabled": "1",
}


def enter_ray_environment(config: Config, place: Place) -> None:
    """Call before `import ray`."""
    home = config.state_dir / "home"
    home.mkdir(exist_ok=True)
    ray_private.furnish_home(home)
    os.environ["PYTHONUSERBASE"] = site.getuserbase()  # would otherwise move with HOME
    for name in list(filter(_is_unwelcome, os.environ)):
        del os.environ[name]
    os.environ.update(_SETTINGS | ray_private.ENVIRONMENT)
    os.environ.update(HOME=str(home), RAY_AUTH_TOKEN_PATH=str(config.token_path))
    if place.certificates:
        os.environ.update(place.certificates.environment())
    os.chdir(home)  # Ray's workers import from the driver's folder


def _is_unwelcome(name: str) -> bool:
    """Ray's variables could switch authentication off, and a proxy would carry traffic off our hosts."""
    return name.lower().endswith("_proxy") or name.startswith(("RAY_", "OTEL_", "WATCHDOG_", "NOTIFY_SOCKET"))
