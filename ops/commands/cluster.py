"""Give the daemon's cluster work, and look after it."""

import math
from pathlib import Path
from typing import Annotated

import typer

from wikiparsed.errors import UnusableInputError
from wikiparsed.logs import printable
from wikiparsed.ops.commands import options
from wikiparsed.ops.commands.groups import grouped

app = typer.Typer()

HostName = Annotated[
    str | None,
    typer.Option("--host", metavar="NAME", help="One host, by name or address. Default: the cluster."),
]


@app.command()
@grouped
def submit(
    asked: options.JobOptions,
    budget_usd: Annotated[
        float | None, typer.Option(min=0, metavar="D", help="Let paid hosts work, for up to D dollars.")
    ] = None,
    wait: Annotated[bool, typer.Option("--wait", help="Show progress until the job ends.")] = False,
    config: options.ConfigFile = None,
) -> None:
    """Queue a dump on the daemon's cluster. The paths are the head's."""
    from wikiparsed.config import load_config
    from wikiparsed.ops.cluster_client import submit_job

    if not all(math.isfinite(amount or 0) for amount in (budget_usd, asked.min_free_gib)):
        raise UnusableInputError("--budget-usd and --min-free-gib take a number such as 2 or 0.5")
    submit_job(load_config(), asked.job(), asked.min_free_gib, budget_usd, wait=wait)


@app.command()
def drain(host: HostName = None, config: options.ConfigFile = None) -> None:
    """Stop leasing, and wait until what is in flight is committed."""
    from wikiparsed.config import load_config
    from wikiparsed.ops.cluster_client import drain_cluster

    drain_cluster(load_config(), host)
    print(f"{printable(host or 'the cluster')} is drained")


@app.command()
def resume(host: HostName = None, config: options.ConfigFile = None) -> None:
    """Undo a drain."""
    from wikiparsed.actors.cluster.control import ask
    from wikiparsed.actors.cluster.messages import Resume
    from wikiparsed.config import load_config

    ask(load_config(), Resume(host))
    print(f"{printable(host or 'the cluster')} is resumed")


@app.command()
def cancel(run: options.RunFolder, config: options.ConfigFile = None) -> None:
    """Take a job off the daemon's queue. What it has stored stays, and can be resumed."""
    from wikiparsed.actors.cluster.control import ask
    from wikiparsed.actors.cluster.messages import Cancel
    from wikiparsed.config import load_config
    from wikiparsed.ops.cluster_client import run_name

    ask(load_config(), Cancel(run_name(run)))
    print(f"{printable(run_name(run))} is cancelled")


@app.command()
def systemd(
    output: Annotated[
        Path,
        typer.Option("-o", "--output", metavar="FOLDER", help="/etc to install them, or any other folder."),
    ],
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace a unit that differs.")] = False,
) -> None:
    """Write out the systemd unit, the sysusers file and an example configuration."""
    from wikiparsed.ops.systemd_files import write_systemd_files

    for line in write_systemd_files(output, overwrite=overwrite):
        print(printable(line))


def show_daemon_status(json: bool, watch: bool) -> None:
    from wikiparsed.config import load_config
    from wikiparsed.ops.cluster_client import show_status

    show_status(load_config(), as_json=json, watch=watch)
