"""The cluster's token."""

import os
import secrets
import stat
import tempfile
from contextlib import suppress
from pathlib import Path

from wikiparsed.errors import UnusableInputError, WikiparsedError

_MAX_TOKEN_BYTES = 4096


def create_token(path: Path) -> None:
    """Make the token unless there is one. It appears whole, and only its owner can read it."""
    if path.exists():
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as file, suppress(FileExistsError):
        file.write(secrets.token_hex(32))
        file.flush()
        os.fsync(file.fileno())
        os.link(file.name, path)


def close_to_others(path: Path) -> None:
    """A token that was copied carelessly must not stay open to every user of the host."""
    mode = stat.S_IMODE(path.stat().st_mode)
    if mode & stat.S_IRWXO:
        try:
            path.chmod(0o600)
        except OSError:
            raise UnusableInputError(f"every user can read the token; run `chmod o= {path}`") from None


def read_token(path: Path) -> str:
    try:
        with path.open("rb") as file:
            token = file.read(_MAX_TOKEN_BYTES).strip()
    except FileNotFoundError:
        raise UnusableInputError(f"there is no token at {path}; copy the head's token there") from None
    except OSError as error:
        raise UnusableInputError(
            f"cannot read the token {path}: {error.strerror}; use sudo, or set token_file to a copy of yours"
        ) from None
    if len(token.split()) != 1 or not token.isascii():
        raise UnusableInputError(f"{path} holds no token; copy the head's token there unchanged")
    return token.decode()


def token_refused(path: Path) -> WikiparsedError:
    return WikiparsedError(f"the head refused this host's token; copy the head's token to {path}")
