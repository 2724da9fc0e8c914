"""Certificates that the token alone is enough for.

Every host derives the same authority from the token and signs a certificate of its own with it. So two hosts
can open a connection only if they have the same token, and the token is sent only inside that connection.
"""

import hashlib
import ipaddress
import os
import ssl
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from wikiparsed.errors import UnusableInputError, WikiparsedError

_VARIABLES = ("RAY_TLS_CA_CERT", "RAY_TLS_SERVER_CERT", "RAY_TLS_SERVER_KEY")
_AUTHORITY = x509.Name.from_rfc4514_string("CN=wikiparsed cluster")
# A certificate is good for as long as the token is, whatever the hosts' clocks say.
_ALWAYS = (datetime(1970, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, tzinfo=UTC))


class Certificates(NamedTuple):
    """Three PEM files."""

    authority: Path
    certificate: Path
    key: Path

    def environment(self) -> dict[str, str]:
        return {"RAY_USE_TLS": "1", **dict(zip(_VARIABLES, map(str, self), strict=True))}

    def context(self, protocol: ssl._SSLMethod) -> ssl.SSLContext:
        context = ssl.SSLContext(protocol)
        try:
            context.load_verify_locations(self.authority)
            context.load_cert_chain(self.certificate, self.key, password="")
        except OSError as error:
            raise UnusableInputError(
                f"cannot use the certificates {', '.join(map(str, self))}: {error.strerror}; "
                "give PEM files that the daemon may read, with no password on the key"
            ) from None
        return context


def operators_certificates() -> Certificates | None:
    named = [Path(value).absolute() for name in _VARIABLES if (value := os.environ.get(name))]
    if named and len(named) < len(_VARIABLES):
        raise UnusableInputError(f"set all of {', '.join(_VARIABLES)}, or none")
    return Certificates(*named) if named else None


@lru_cache(maxsize=1)
def derive_certificates(token: str, ip: str, folder: Path) -> Certificates:
    # Anyone may ask a host for its certificate and try tokens against it, so each try is made costly.
    seed = hashlib.scrypt(token.encode(), salt=b"wikiparsed authority", n=1 << 14, r=8, p=1, dklen=31)
    authority_key = ec.derive_private_key(int.from_bytes(seed) + 1, ec.SECP256R1())
    host_key = ec.generate_private_key(ec.SECP256R1())

    def sign(subject: x509.Name, key: ec.EllipticCurvePrivateKey, *facts: x509.ExtensionType) -> bytes:
        draft = x509.CertificateBuilder(
            _AUTHORITY, subject, key.public_key(), x509.random_serial_number(), *_ALWAYS
        )
        for fact in facts:
            draft = draft.add_extension(fact, critical=isinstance(fact, x509.BasicConstraints))
        return draft.sign(authority_key, SHA256()).public_bytes(Encoding.PEM)

    ips = [x509.IPAddress(ipaddress.ip_address(address)) for address in (ip, "127.0.0.1")]
    names = x509.SubjectAlternativeName([*ips, x509.DNSName("localhost")])
    files = Certificates(folder / "ca.crt", folder / "host.crt", folder / "host.key")
    try:
        folder.mkdir(exist_ok=True)
        files.authority.write_bytes(sign(_AUTHORITY, authority_key, x509.BasicConstraints(True, 0)))
        files.certificate.write_bytes(sign(x509.Name.from_rfc4514_string(f"CN={ip}"), host_key, names))
        files.key.touch(mode=0o600)
        files.key.write_bytes(host_key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))
    except OSError as error:
        raise WikiparsedError(f"cannot write the certificates in {folder}: {error.strerror}") from None
    return files
