"""The configuration file that `wikiparsed` and `wikiparsectl` both read."""

import difflib
import os
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_type_hints
from urllib.parse import urlsplit

import msgspec
import yaml
from msgspec import Meta

from wikiparsed.errors import UnusableInputError

CONFIG_VARIABLE = "WIKIPARSED_CONFIG"
SYSTEM_CONFIG = Path("/etc/wikiparsed/config.yaml")
SYSTEM_STATE_DIR = Path("/var/lib/wikiparsed")
MAX_CONFIG_BYTES = 1 << 20


class Address(NamedTuple):
    host: str
    port: int | None

    @classmethod
    def parse(cls, text: str) -> "Address":
        parts = urlsplit(f"//{text}")
        if not parts.hostname or parts.netloc != text or parts.username or parts.port == 0:
            raise ValueError(f"{text!r} is no address")
        return cls(parts.hostname, parts.port)

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


def _port_range(text: str) -> range:
    first, last = map(int, text.split("-"))
    if not 1024 <= first <= last <= 65535:
        raise ValueError(f"{text!r} is no range of ports")
    return range(first, last + 1)


def _default_state_dir() -> Path:
    if SYSTEM_STATE_DIR.is_dir() or os.geteuid() == 0:
        return SYSTEM_STATE_DIR
    return Path(os.environ.get("XDG_STATE_HOME") or "~/.local/state").expanduser() / "wikiparsed"


# Each description ends the sentence "KEY must be ...".
_Role = Annotated[Literal["head", "worker"], Meta(description="head or worker")]
_Name = Annotated[str, Meta(pattern=r"^\w[\w.-]{0,62}$", description="letters, digits, dots and dashes")]
_Address = Annotated[str, Meta(pattern=r"^[\w.:\[\]-]+$", description="an address: HOST or HOST:PORT")]
_Path = Annotated[Path, Meta(description="a path")]
_Port = Annotated[int, Meta(ge=1, le=65535, description="a port from 1 to 65535")]
_PortOrOff = Annotated[int, Meta(ge=0, le=65535, description="a port from 1 to 65535, or 0 for none")]
_Ports = Annotated[str, Meta(description="a range of ports from 1024 up, such as 20000-20999")]
_Count = Annotated[int, Meta(ge=0, le=4096, description="a whole number from 0 to 4096")]
_Amount = Annotated[float, Meta(ge=0, le=1e12, description="a number such as 2 or 0.5, not below 0")]
_Seconds = Annotated[float, Meta(ge=1, le=86400, description="a number of seconds from 1 to 86400")]
_Mebibytes = Annotated[int, Meta(ge=256, description="a whole number of MiB, at least 256")]


class Config(msgspec.Struct, frozen=True, kw_only=True):
    """The defaults make a one-host head on loopback. systemd/config.yaml explains each key."""

    role: _Role = "head"
    head: _Address | None = None
    listen: _Address | None = None
    ports: _Ports = "20000-20999"
    name: _Name | None = None
    state_dir: _Path = msgspec.field(default_factory=_default_state_dir)
    token_file: _Path | None = None
    parsers: _Count | None = None
    parser_memory_mib: _Mebibytes = 2048
    release_memory_mib: _Mebibytes | None = None
    min_free_gib: _Amount = 1.0
    lease_seconds: _Seconds = 30.0
    dashboard_port: _PortOrOff | None = None
    metrics_port: _Port | None = None
    usd_per_core_hour: _Amount = 0.0

    @property
    def token_path(self) -> Path:
        return self.token_file or self.state_dir / "token"

    @property
    def port_range(self) -> range:
        return _port_range(self.ports)


def load_config(path: Path | None = None) -> Config:
    """Read `path`, else $WIKIPARSED_CONFIG, else the system's file, which alone may be absent."""
    named = path or os.environ.get(CONFIG_VARIABLE)
    source = Path(named or SYSTEM_CONFIG)
    if not named and not os.path.lexists(source):
        return Config()
    values: dict[str, Any] = {}
    seen = set()
    for key, value in _entries(source):
        place = f"{source}, line {key.start_mark.line + 1}"
        name = _known_key(key, place)
        if name in seen:
            raise UnusableInputError(f"{place}: {name} is set twice; keep one")
        seen.add(name)
        if value.tag != "tag:yaml.org,2002:null":
            values[name] = _convert(name, value, place, source.absolute().parent)
    config = Config(**values)
    if "head" in values and "role" not in values:
        raise UnusableInputError(f"{source} sets head but no role; add `role: worker` or `role: head`")
    if config.role == "worker" and config.head is None:
        raise UnusableInputError(f"{source}: a worker needs the address of its head; add `head: HOST`")
    return config


def _entries(source: Path) -> list[tuple[yaml.Node, yaml.Node]]:
    """The file's keys and values as YAML nodes, which keep their lines and their spelling."""
    try:
        with source.open("rb") as file:
            content = file.read(MAX_CONFIG_BYTES + 1)
        if len(content) > MAX_CONFIG_BYTES:
            raise UnusableInputError(f"{source} is over 1 MiB, too large for a configuration file")
        document = yaml.compose(content, Loader=yaml.SafeLoader)
    except OSError as error:
        raise UnusableInputError(f"cannot read the configuration {source}: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UnusableInputError(f"{source}, line {line}: not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, RecursionError):
        raise UnusableInputError(f"{source} is not YAML text; save it as UTF-8") from None
    if document is None or document.tag == "tag:yaml.org,2002:null":
        return []
    if not isinstance(document, yaml.MappingNode):
        raise UnusableInputError(f"{source} must hold lines of the form `key: value`")
    return list(document.value)


def _known_key(key: yaml.Node, place: str) -> str:
    name, known = str(key.value), Config.__struct_fields__
    if name in known:
        return name
    close = difflib.get_close_matches(name.lower(), known, n=1)
    mend = f"did you mean {close[0]}?" if close else f"the keys are {', '.join(known)}"
    raise UnusableInputError(f"{place}: unknown key {name!r}; {mend}")


def _convert(name: str, node: yaml.Node, place: str, folder: Path) -> Any:
    hint = get_type_hints(Config, include_extras=True)[name]
    kind = hint if hasattr(hint, "__metadata__") else get_args(hint)[0]
    text = node.value if isinstance(node, yaml.ScalarNode) else None
    try:
        if kind is _Path and text:
            return folder / Path(text).expanduser()
        value = msgspec.convert(text, kind, strict=False)
        if kind is _Address:
            Address.parse(value)
        if kind is _Ports:
            _port_range(value)
    except (msgspec.ValidationError, ValueError, RuntimeError):
        found = "a list or mapping" if text is None else repr(text)
        wanted = kind.__metadata__[0].description
        raise UnusableInputError(f"{place}: {name} must be {wanted}, not {found}") from None
    return value
