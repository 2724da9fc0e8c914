"""How a worker greets its head, against a TLS server that asks for certificates as Ray's does."""

import socket
import ssl
import stat
import threading
from contextlib import suppress

import pytest

from wikiparsed.actors.cluster.addresses import greet_head, head_place
from wikiparsed.actors.cluster.tls import derive_certificates
from wikiparsed.config import Config
from wikiparsed.errors import UnusableInputError, WikiparsedError


@pytest.fixture
def greet(tmp_path):
    def greet(token, head_certificates, head_ip="127.0.0.2"):
        (tmp_path / "token").write_text(token)
        with socket.create_server((head_ip, 0)) as server:
            threading.Thread(target=answer, args=(server, head_certificates), daemon=True).start()
            head = f"{head_ip}:{server.getsockname()[1]}"
            return greet_head(Config(role="worker", head=head, state_dir=tmp_path), "127.0.0.3")[1]

    return greet


def answer(server, certificates):
    with suppress(OSError), server.accept()[0] as connection:
        if certificates:
            context = certificates.context(ssl.PROTOCOL_TLS_SERVER)
            context.verify_mode = ssl.CERT_REQUIRED
            with context.wrap_socket(connection, server_side=True) as secured:
                secured.sendall(b"settings")


def test_the_same_token_is_all_that_two_hosts_need(greet, tmp_path):
    head = derive_certificates("same", "127.0.0.2", tmp_path / "head")
    assert stat.S_IMODE(greet("same\n", head).key.stat().st_mode) == 0o600
    with pytest.raises(WikiparsedError, match="the head refused this host's token"):
        greet("other", head)
    with pytest.raises(WikiparsedError, match="set head to its `listen` address"):
        greet("same", head, "127.0.0.4")


def test_a_head_in_clear_is_joined_only_on_loopback(greet):
    assert greet("token", None, "127.0.0.1") is None
    with pytest.raises(WikiparsedError, match="cannot open an encrypted connection"):
        greet("token", None)


def test_an_operators_certificates_take_the_place_of_the_tokens(greet, tmp_path, monkeypatch):
    head, own = (derive_certificates("authority", f"127.0.0.{n}", tmp_path / str(n)) for n in (2, 3))
    for name, value in own.environment().items():
        monkeypatch.setenv(name, value)
    assert greet("token", head) == own == head_place(Config(state_dir=tmp_path), "127.0.0.1").certificates
    own.key.write_text("no key")
    with pytest.raises(UnusableInputError, match="cannot use the certificates"):
        head_place(Config(state_dir=tmp_path), "127.0.0.1")
    monkeypatch.delenv("RAY_TLS_CA_CERT")
    with pytest.raises(UnusableInputError, match="set all of"):
        greet("token", head)
