"""The Parquet release, and what is made from it. The heavy libraries load only when one is built."""

from collections.abc import Callable
from pathlib import Path

from wikiparsed.storage.folder import NoRoomError
from wikiparsed.storage.release.seal import check_release, is_release_of

__all__ = ["NoRoomError", "build_release", "check_release", "is_release_of"]


def build_release(
    run: Path,
    out: Path | None = None,
    partial: bool = False,
    workers: int | None = None,
    *,
    overwrite: bool = False,
    memory_mib: int | None = None,
    progress: Callable[[float], None] | None = None,
) -> Path:
    """Write the release of `run` to `out`, by default `run/release`.

    An earlier release there is replaced; anything else only with `overwrite`. `memory_mib` is for the
    joins, by default a quarter of the host's. `progress` is told the share that is done, from 0 to 1.
    """
    from wikiparsed.storage.release.build import build

    return build(
        run,
        out or run / "release",
        partial=partial,
        workers=workers,
        overwrite=overwrite,
        memory_mib=memory_mib,
        progress=progress or (lambda _: None),
    )
