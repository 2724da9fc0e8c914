"""The cluster's status for Prometheus: in clear on loopback, and over TLS on the `listen` address."""

import hmac
import socketserver
import ssl
import threading
from collections.abc import Callable, Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler

from msgspec.structs import asdict

from wikiparsed.actors.cluster.addresses import LOOPBACK, Place
from wikiparsed.actors.cluster.messages import ClusterStatus
from wikiparsed.errors import WikiparsedError
from wikiparsed.storage.folder import GIB

_Gauge = tuple[str, str, dict[str, float]]  # its name, what it is, and its value for each set of labels


def _gauges(status: ClusterStatus) -> Iterator[_Gauge]:
    streams = {f'state="{state}"': count for state, count in asdict(status.streams).items()}
    queued = sum(job.state == "queued" for job in status.jobs)
    paused = int(status.state not in ("idle", "running"))
    yield "streams", "Streams of the job's parse, by state.", streams
    yield "surveyed_streams", "While the survey lasts.", {"": status.survey.done if status.survey else 0}
    yield "streams_per_second", "The rate over the last minute.", {"": status.streams_per_second or 0}
    yield "seconds_left", "Of the current phase.", {"": status.seconds_left or 0}
    yield "page_errors", "Pages of the job that were not parsed in full.", {"": status.page_errors}
    yield "queued_jobs", "Jobs that wait for their turn.", {"": queued}
    yield "uncommitted_streams", "Streams that wait for the drainer.", {"": status.uncommitted}
    yield "paused", "1 while a job is paused or the cluster drained.", {"": paused}
    if status.free_gib is not None:
        yield "store_free_bytes", "Free space on the run folder's disk.", {"": status.free_gib * GIB}
    hosts = {f'host="{host.name}"': host for host in status.hosts}
    parsers: dict[str, float] = {f'host="{name}"': 0 for name in status.lost_hosts}
    yield "parsers", "A host's parsers.", parsers | {key: len(host.parsers) for key, host in hosts.items()}
    yield "host_free_bytes", "In a host's state_dir.", {key: h.free_gib * GIB for key, h in hosts.items()}


def exposition(status: ClusterStatus) -> str:
    lines = []
    for short_name, meaning, values in _gauges(status):
        name = f"ray_wikiparsed_{short_name}"
        lines += [f"# HELP {name} {meaning}", f"# TYPE {name} gauge"]
        lines += [f"{name}{{{labels}}} {value}" for labels, value in values.items()]
    return "\n".join(lines) + "\n"


class _Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True

    def handle_error(self, *_: object) -> None:
        """A stranger's failed handshake is not worth a traceback in the log."""


def serve_metrics(place: Place, token: str, status: Callable[[], ClusterStatus]) -> str:
    """Returns the URL."""

    class Handler(BaseHTTPRequestHandler):
        timeout = 10

        def do_GET(self) -> None:
            if not hmac.compare_digest(self.headers.get("Authorization", "").encode(), bearer):
                return self.send_error(HTTPStatus.UNAUTHORIZED)
            try:
                body = exposition(status()).encode()
            except WikiparsedError:
                return self.send_error(HTTPStatus.SERVICE_UNAVAILABLE)
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)
            return None

        def log_message(self, *_: object) -> None:
            pass

    bearer, port = f"Bearer {token}".encode(), place.metrics_port
    servers, url = [_Server((LOOPBACK, port), Handler)], f"http://{LOOPBACK}:{port}/metrics"
    if place.certificates and place.ip != LOOPBACK:
        outer, url = _Server((place.ip, port), Handler), f"https://{place.ip}:{port}/metrics"
        context = place.certificates.context(ssl.PROTOCOL_TLS_SERVER)
        outer.socket = context.wrap_socket(outer.socket, server_side=True, do_handshake_on_connect=False)
        servers.append(outer)
    for server in servers:
        threading.Thread(target=server.serve_forever, args=(None,), daemon=True).start()
    return url
