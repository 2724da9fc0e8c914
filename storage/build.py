"""The build: a hash of all the code and data that decide what a row holds."""

import hashlib
import os
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path

from wikiparsed.errors import WikiparsedError

_FOLDERS = ("actors", "parser", "storage")
# A new file counts unless it is put in one of these folders.
_DECIDING_NO_ROW = {"actors/cluster", "storage/exports", "storage/release"}
_SCRAPS = (".pyc", ".so", "~", ".orig")
# Libraries whose data or behaviour shows in a row. Babel's data is CLDR.
_LIBRARIES = ("babel", "lupa", "lxml", "msgspec", "PyYAML", "regex")


class BuildChangedError(WikiparsedError):
    """The installed build is not the one that the run began with. That is no fault of a stream."""


def _files_under(folder: str, name: str) -> Iterator[tuple[str, str]]:
    for entry in os.scandir(folder):
        inner = f"{name}/{entry.name}"
        if entry.name.startswith(".") or entry.name.endswith(_SCRAPS):
            continue
        if entry.is_file():
            yield inner, entry.path
        elif entry.name != "__pycache__" and inner not in _DECIDING_NO_ROW:
            yield from _files_under(entry.path, inner)


def _files() -> list[tuple[str, str]]:
    """Each file's name within the package, and its path."""
    root = Path(__file__).parents[1]
    return sorted(file for name in _FOLDERS for file in _files_under(str(root / name), name))


def installed_build() -> str:
    """Of what is on the disk now, which an upgrade may have made other than what this process runs."""
    versions = [unicodedata.unidata_version, *map(version, _LIBRARIES)]
    build = hashlib.sha256(" ".join(versions).encode())
    for name, path in _files():
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            build.update(b"%s\0%s\0" % (name.encode(), file.read()))
    return build.hexdigest()[:16]


parser_build = cache(installed_build)


def is_compiled() -> bool:
    """It is the same build either way, and gives the same rows."""
    return any(Path(__file__).parents[1].glob("parser/*.so"))


class BuildCheck:
    """For a parser process, which goes on loading code and data from the disk as pages need them."""

    def __init__(self) -> None:
        # pip and git put new files in the place of the old, which changes their folders.
        self._folders = list({os.path.dirname(path) for _, path in _files()})  # noqa: PTH120
        self._times = self._change_times()
        self._build = parser_build()

    def _change_times(self) -> list[int]:
        return [os.stat(folder).st_ctime_ns for folder in self._folders]  # noqa: PTH116

    def require(self, build: str) -> None:
        try:
            if self._build == build and (times := self._change_times()) != self._times:
                self._times, self._build = times, installed_build()
        except (OSError, ImportError):
            self._build = "half installed"
        if self._build != build:
            raise BuildChangedError(
                f"wikiparsed was changed during the run: its parser build is {self._build}, not {build}; "
                "install what the run began with and repeat the command, or choose a new folder with -o"
            )


build_check = cache(BuildCheck)
