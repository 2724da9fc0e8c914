"""Works out from the configuration where this host listens, where its head is, and how the two talk."""

import errno
import ipaddress
import random
import socket
import ssl
from contextlib import suppress
from typing import NamedTuple

import psutil

from wikiparsed.actors.cluster.security import read_token, token_refused
from wikiparsed.actors.cluster.tls import Certificates, derive_certificates, operators_certificates
from wikiparsed.config import Address, Config
from wikiparsed.errors import UnusableInputError, WikiparsedError

LOOPBACK = "127.0.0.1"
HEAD_PORT = 6379
DASHBOARD_PORT = 8265
_CONNECT_SECONDS = 3
_OTHER_ADDRESS = 64  # OpenSSL's X509_V_ERR_IP_ADDRESS_MISMATCH
_PORTS_BESIDE_PARSERS = 12  # for the head's actors, the daemon itself, and Ray's idle processes


class Place(NamedTuple):
    ip: str
    head: Address
    certificates: Certificates | None  # None only where the whole cluster is on loopback
    metrics_port: int
    dashboard_port: int = 0


def head_place(config: Config, ip: str) -> Place:
    token, certificates = read_token(config.token_path), operators_certificates()
    if certificates:
        certificates.context(ssl.PROTOCOL_TLS_SERVER)  # Ray's own report of a bad file is a crash
    elif config.listen:
        certificates = derive_certificates(token, ip, config.state_dir / "tls")
    head = Address(ip, _head_port(config, ip))
    return Place(ip, head, certificates, metrics_port(config, ip), _dashboard_port(config))


def listen_ip(config: Config) -> str:
    if config.listen is None:
        head = Address.parse(config.head or LOOPBACK).host
        if config.role == "worker" and head not in (LOOPBACK, "localhost"):
            raise UnusableInputError(
                f"a worker on loopback cannot join {head}; set listen to an address that the head can reach"
            )
        return LOOPBACK
    ip = _resolve(Address.parse(config.listen).host)
    if ipaddress.ip_address(ip).is_unspecified:
        return _only_outside_ip()
    _claim(ip, 0)
    return ip


def _only_outside_ip() -> str:
    """Other hosts need one address to call, so 0.0.0.0 will do only where there is no choice."""
    found = [
        entry.address
        for entries in psutil.net_if_addrs().values()
        for entry in entries
        if entry.family == socket.AF_INET and not ipaddress.ip_address(entry.address).is_loopback
    ]
    if len(found) != 1:
        choices = ", ".join(found) or "it has none"
        raise UnusableInputError(f"set listen to the address at which other hosts reach this one ({choices})")
    return found[0]


def _head_port(config: Config, ip: str) -> int:
    """Other hosts count on the port once `listen` is set. Until then any free one will do."""
    if config.listen is None:
        return _usual_or_free(ip, HEAD_PORT)
    head = Address.parse(config.head or ip)
    return _claim(ip, Address.parse(config.listen).port or head.port or HEAD_PORT)


def _dashboard_port(config: Config) -> int:
    if config.dashboard_port is None:
        return _usual_or_free(LOOPBACK, DASHBOARD_PORT)
    return config.dashboard_port and _claim(LOOPBACK, config.dashboard_port)


def metrics_port(config: Config, ip: str) -> int:
    return _claim(ip, config.metrics_port) if config.metrics_port else _free_ports(config, ip, set(), 1)[0]


def spare_ports(config: Config, place: Place, services: int, parsers: int) -> list[int]:
    """Free ports of the range: one for each of Ray's services, and the rest for its worker processes."""
    taken = {place.head.port, place.metrics_port, place.dashboard_port}
    return _free_ports(config, place.ip, taken, services + parsers + _PORTS_BESIDE_PARSERS)


def _free_ports(config: Config, ip: str, taken: set[int | None], least: int) -> list[int]:
    # In random order, so that two daemons which start together on one machine do not choose the same.
    free = []
    for port in random.sample(config.port_range, len(config.port_range)):
        with suppress(WikiparsedError):
            free += [] if port in taken else [_claim(ip, port)]
        if len(free) == 4 * least:
            break
    if len(free) < least:
        raise UnusableInputError(f"fewer than {least} of the ports {config.ports} are free; widen `ports`")
    return free


def call_head(config: Config, seconds: float = _CONNECT_SECONDS) -> socket.socket:
    head = Address.parse(config.head or LOOPBACK)
    ip, port = _resolve(head.host), head.port or HEAD_PORT
    try:
        return socket.create_connection((ip, port), timeout=seconds)
    except OSError as error:
        cause = error.strerror or error
        raise WikiparsedError(f"waiting for the head at {head.host}:{port}: {cause}") from None


def greet_head(config: Config, ip: str) -> tuple[Address, Certificates | None]:
    """Raises why a worker cannot join yet, where Ray would only say that nothing answers."""
    token, own = read_token(config.token_path), operators_certificates()
    certificates = own or derive_certificates(token, ip, config.state_dir / "tls")
    context = certificates.context(ssl.PROTOCOL_TLS_CLIENT)
    context.set_alpn_protocols(["h2"])
    with call_head(config) as connection:
        head = Address(*connection.getpeername())
        try:
            with context.wrap_socket(connection, server_hostname=head.host) as secured:
                secured.recv(1)  # only now does a head that distrusts our certificate say so
        except ssl.SSLCertVerificationError as error:
            if own is None and error.verify_code != _OTHER_ADDRESS:
                raise token_refused(config.token_path) from None
            raise WikiparsedError(
                f"the certificate of the head at {head} is refused: {error.verify_message}; "
                "set head to its `listen` address, and give every host certificates of one authority"
            ) from None
        except OSError as error:
            if head.host == LOOPBACK and not isinstance(error, TimeoutError):
                return head, None
            raise WikiparsedError(
                f"cannot open an encrypted connection to the head at {head}: {error.strerror or error}; "
                "give every host the same version, and certificates of one authority or none"
            ) from None
    return head, certificates


def _resolve(host: str) -> str:
    try:
        return socket.gethostbyname(host)
    except (OSError, UnicodeError):
        raise WikiparsedError(f"{host} has no IPv4 address; check head and listen") from None


def _claim(ip: str, port: int) -> int:
    """Check that Ray will be able to listen there: its own report of a taken port is a crash."""
    try:
        with socket.create_server((ip, port)) as server:
            return int(server.getsockname()[1])
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise WikiparsedError(f"{ip} is not an address of this host; correct listen") from None
        cause = "is in use" if error.errno == errno.EADDRINUSE else "is not allowed"
        raise WikiparsedError(f"port {port} on {ip} {cause}; name another in the configuration") from None


def _usual_or_free(ip: str, port: int) -> int:
    try:
        return _claim(ip, port)
    except WikiparsedError:
        return _claim(ip, 0)
