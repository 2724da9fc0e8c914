"""Where rows go, and in which format: one file, standard output, or a folder of shards."""

import re
from pathlib import Path
from typing import NamedTuple

from wikiparsed.errors import UnusableInputError
from wikiparsed.storage.output import is_stream

DATA = "data"  # in a folder: DATA/WIKI/part-00000.FORMAT
FORMATS = ("parquet", "jsonl", "jsonl.gz", "jsonl.zst")
SHARD_MB = 500  # as `datasets` cuts what it sends to the Hub

_KNOWN_ENDING = re.compile(r"\.(?:parquet|(?:jsonl|ndjson|json)(\.gz|\.zst)?)$")
_ANY_ENDING = re.compile(r"\.[a-z][a-z0-9]*$")
_MEND = "end its name with .jsonl or .parquet (or .jsonl.gz, .jsonl.zst)"


class Destination(NamedTuple):
    path: Path
    format: str
    shard_bytes: int = 0  # set for a folder
    overwrite: bool = False


def named_format(path: Path) -> str | None:
    ending = _KNOWN_ENDING.search(path.name.lower())
    return ending and ("parquet" if ending[0] == ".parquet" else f"jsonl{ending[1] or ''}")


def file_format(path: Path) -> str:
    if found := named_format(path) or ("jsonl" if is_stream(path) else None):
        return found
    raise UnusableInputError(f"cannot tell the format of {path}; {_MEND}")


def destination(path: Path, asked: str | None, shard_mb: float | None, *, overwrite: bool) -> Destination:
    """A name with a format's ending is a file. Another ending is more likely a slip than a folder."""
    if named_format(path) or is_stream(path):
        if shard_mb is not None or asked not in (None, file_format(path)):
            raise UnusableInputError(
                f"--format and --shard-mb are for a folder, and {path} is none; name one"
            )
        return Destination(path, file_format(path), overwrite=overwrite)
    if _ANY_ENDING.search(path.name.lower()) and not (asked or shard_mb or path.is_dir()):
        raise UnusableInputError(f"cannot tell the format of {path}; {_MEND}, or add --format for a folder")
    if shard_mb is not None and not 0 < shard_mb < 1e6:
        raise UnusableInputError(f"--shard-mb is {shard_mb}; give a size such as {SHARD_MB}")
    return Destination(path, asked or "parquet", max(1, int((shard_mb or SHARD_MB) * 1e6)), overwrite)
