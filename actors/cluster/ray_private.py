"""All that the daemon needs of Ray beyond its documented interface, each with its reason.

Check this file against Ray's source before the pin in pyproject.toml is widened. As a program it is
`ray`, with the two changes below.
"""

import os
import sys
import traceback
from pathlib import Path
from typing import Any

from wikiparsed.actors.cluster.addresses import LOOPBACK
from wikiparsed.actors.cluster.processes import die_with_parent

REFUSED_STATUS = 77
FAILED_STATUS = 78  # the last line printed says why

ENVIRONMENT = {
    # Ray can post a report even with statistics off.
    "RAY_USAGE_STATS_REPORT_URL": "http://127.0.0.1:1/",
    # Keeps Ray from finding its address by a socket to a public name server; we tell it the address.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    # These two endpoints would take the token in clear on every interface. metrics.py serves ours.
    "RAY_enable_metrics_collection": "0",
    "DASHBOARD_METRIC_PORT": "-1",
    # A worker would post its events, with the token, to whoever has the dashboard's port on its own loopback.
    "RAY_event_log_reporter_enabled": "0",
    "RAY_enable_task_events_to_dashboard_head": "0",
    # The dashboard then has the hosts and cores from the head itself, with no autoscaler running.
    "RAY_enable_autoscaler_v2": "1",
    # Ray's bookkeeping is paced for millions of short tasks. Ours never move, and the cores are the parsers'.
    "RAY_event_stats": "0",
    "RAY_task_events_report_interval_ms": "0",
    "RAY_raylet_report_resources_period_milliseconds": "1000",
}
HEAD_OPTIONS = ["--no-monitor"]


def furnish_home(home: Path) -> None:
    """Without this file Ray asks the cloud metadata addresses who the provider is."""
    (home / "ray_bootstrap_config.yaml").write_text("{}\n")


def own_node(ip: str, temp_dir: Path) -> dict[str, Any]:
    """Arguments of `ray.init`, which would otherwise prefer a head on the same machine."""
    return {"_node_ip_address": ip, "_temp_dir": str(temp_dir)}


def _main() -> None:
    die_with_parent()
    from ray._private import ray_constants, services
    from ray.exceptions import AuthenticationError
    from ray.scripts import scripts

    # The variable that keeps Ray from the name server also forbids a worker to join. Lift only that.
    ray_constants.ENABLE_RAY_CLUSTER = True
    services.get_node_ip_address = lambda address=None: LOOPBACK
    # --ray-client-server-port only moves that port, which runs code for whoever reaches it with the token.
    vars(scripts)["get_ray_client_dependency_error"] = ImportError
    try:
        scripts.main()
    except AuthenticationError:
        sys.exit(REFUSED_STATUS)
    except Exception as error:
        traceback.print_exc()
        print(*str(error).split(), flush=True)
        os._exit(FAILED_STATUS)


if __name__ == "__main__":
    _main()
