"""What the export commands do before and after their work."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from wikiparsed.logs import log, printable
from wikiparsed.ops.commands.export_options import Exporting, Filters

if TYPE_CHECKING:
    from wikiparsed.storage.exports.selection import Counters, Source


@contextmanager
def reading(
    filters: Filters, how: Exporting, disambiguation: bool, redirects: bool = False
) -> Iterator[Callable[..., "Source"]]:
    """Gives a function from a run to its `Source`. See `select` for `compared`."""
    from msgspec.structs import replace

    from wikiparsed.ops.progress import showing_progress
    from wikiparsed.ops.textfiles import read_lines
    from wikiparsed.storage.exports.selection import Selection, select

    asked = Selection(
        titles=frozenset(filters.title) if filters.title else None,
        categories=frozenset(filters.category or ()),
        cohorts=frozenset(filters.cohort or ()),
        min_citations=filters.min_citations,
        include_disambiguation=disambiguation,
        include_non_main=filters.include_non_main,
        include_redirects=redirects,
    )
    listed = read_lines(filters.titles) if filters.titles else None
    with ExitStack() as stack:
        # The bar's thread starts with the first result: before that it would keep workers from being forked.
        report = cache(lambda: stack.enter_context(showing_progress()))

        def source(run: Path, *, compared: bool = False) -> "Source":
            found = select(run, asked, partial=how.partial, listed=listed, compared=compared)
            return replace(
                found,
                partial=how.partial,
                workers=how.workers,
                progress=lambda done, of: report()("export", done, of, "streams"),
            )

        yield source


def summarise(output: Path, counters: "Counters", **made: int) -> None:
    from msgspec.structs import asdict

    from wikiparsed.storage.output import is_stream

    if not counters.written:
        log.warning("no page was written; the counts say why")
    if is_stream(output):
        log.info("exported", **made, seen=counters.seen, **asdict(counters))
        return
    counts = made | {"pages seen": counters.seen, "pages written": counters.written}
    counts |= {
        f"skipped {name.replace('_', '-')}": n for name, n in asdict(counters).items() if name != "written"
    }
    _print_counts(output, counts)


def summarise_changes(output: Path, counts: Mapping[str, int]) -> None:
    from wikiparsed.storage.output import is_stream

    if is_stream(output):
        log.info("compared", **counts)
    else:
        _print_counts(output, counts)


def _print_counts(output: Path, counts: Mapping[str, int]) -> None:
    print(f"wrote {printable(str(output))}")
    for name, count in counts.items():
        print(f"  {name + ':':<24}{count:>10}")
