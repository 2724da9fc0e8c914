"""Run a job on this machine, and look after run folders."""

import re
import time
from pathlib import Path
from typing import Annotated

import typer

from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.logs import printable
from wikiparsed.ops.commands import options
from wikiparsed.ops.commands.groups import grouped

app = typer.Typer()


@app.command()
@grouped
def run(
    asked: options.JobOptions,
    workers: Annotated[
        int | None, typer.Option(min=1, max=1024, metavar="N", help="Parser processes. Default: one a core.")
    ] = None,
    partition: Annotated[
        str, typer.Option(metavar="I/N", help="Parse only every Nth stream, from the Ith; see `merge`.")
    ] = "1/1",
    config: options.ConfigFile = None,
) -> None:
    """Parse a dump on this machine. Repeat the command to resume."""
    from msgspec.structs import replace

    from wikiparsed.actors.task import Limits
    from wikiparsed.config import load_config
    from wikiparsed.ops.running import run_here
    from wikiparsed.storage.info import Partition

    settings = load_config()
    floor = settings.min_free_gib if asked.min_free_gib is None else asked.min_free_gib
    job = replace(asked.job(), partition=Partition(*_partition(partition)), min_free_gib=floor)
    run_here(job, workers, Limits(settings.parser_memory_mib), settings.release_memory_mib, forks=True)


def _partition(written: str) -> tuple[int, int]:
    """Batch systems count from 0 or from 1, so 0/N is another name for N/N."""
    match = re.fullmatch(r"\s*(\d{1,9})\s*/\s*(\d{1,9})\s*", written)
    number, of = map(int, match.groups()) if match else (0, 0)
    if not of or number > of:
        raise UnusableInputError(f"--partition is {written!r}; write I/N with I from 1 to N, such as 2/8")
    return number or of, of


@app.command()
def status(
    run: Annotated[Path | None, typer.Argument(metavar="[RUN]", help="A run folder.")] = None,
    as_json: options.AsJson = False,
    watch: Annotated[bool, typer.Option("--watch", help="Keep showing it while the run goes on.")] = False,
    config: options.ConfigFile = None,
) -> None:
    """Show how far a run is or, without RUN, what the daemon is doing."""
    if run is None:
        from wikiparsed.ops.commands.cluster import show_daemon_status

        show_daemon_status(as_json, watch)
        return
    from wikiparsed.ops.run_status import describe, run_status

    while True:
        found = run_status(run)
        print(_json(found) if as_json else describe(found), flush=True)
        if not watch or found.state != "running":
            return
        time.sleep(2)


@app.command()
def verify(
    run: options.RunFolder,
    deep: Annotated[
        bool, typer.Option("--deep", help="Also decode every row and check the release.")
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    """Check that a run is whole and undamaged, and print its digest."""
    from wikiparsed.storage.verify import verify_run

    verdict = verify_run(run, deep=deep)
    if as_json:
        print(_json(verdict))
    elif verdict.ok:
        print(f"ok: {verdict.streams:,} streams, digest {verdict.digest}")
    elif verdict.problems[1:]:
        print(*map(printable, verdict.problems), sep="\n")
    if not verdict.ok:
        more = f" (and {len(verdict.problems) - 1:,} more)" if verdict.problems[1:] else ""
        raise WikiparsedError(f"{run} does not verify: {verdict.problems[0]}{more}")


@app.command()
def errors(run: options.RunFolder, as_json: options.AsJson = False) -> None:
    """List failed streams, and pages that were not parsed in full."""
    from wikiparsed.ops.run_status import run_errors

    found = 0
    for error in run_errors(run):
        place = f"page {error.page_id}\t{printable(error.title)}" if error.title else "failed\t"
        print(_json(error) if as_json else f"stream {error.stream_id}\t{place}\t{printable(error.error)}")
        found += 1
    if not found:
        typer.echo("no errors", err=True)


@app.command()
def merge(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN", help="The partitions' run folders.")],
    output: options.OutputRun,
    min_free_gib: options.MinFreeGib = None,
    no_release: options.NoRelease = False,
    config: options.ConfigFile = None,
) -> None:
    """Join the partitions of one job into one run."""
    from wikiparsed.config import load_config
    from wikiparsed.ops.running import merge_here

    settings = load_config()
    floor = settings.min_free_gib if min_free_gib is None else min_free_gib
    merge_here(runs, output, floor, release=not no_release, release_memory_mib=settings.release_memory_mib)


def _json(value: object) -> str:
    import msgspec

    return msgspec.json.encode(value).decode()
