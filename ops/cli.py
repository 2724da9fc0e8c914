"""The `wikiparsectl` entry point."""

import atexit
import errno
import gc
import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperGroup

from wikiparsed.errors import WikiparsedError
from wikiparsed.logs import printable
from wikiparsed.ops.commands import cluster, datasets, exports, hub, jobs, pages, release, wikidata
from wikiparsed.ops.commands.options import ConfigFile
from wikiparsed.usage import wrong_call

_OBJECTS_BEFORE_COLLECTING = 100_000  # imports make as many, and none of them is garbage


class Commands(TyperGroup):
    def make_context(self, *arguments: Any, **options: Any) -> Any:
        with _failing_in_one_line():
            return super().make_context(*arguments, **options)

    def invoke(self, ctx: Any) -> None:
        with _failing_in_one_line():
            super().invoke(ctx)


@contextmanager
def _failing_in_one_line() -> Iterator[None]:
    """Ends every expected failure with one line and its exit status."""
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        _discard_output()
        sys.exit(128 + signal.SIGPIPE)
    except WikiparsedError as error:
        _fail(str(error), error.exit_status)
    except typer.TyperException as error:
        if error.message.startswith("Usage:"):  # the help, for a call with no arguments
            raise
        _fail(wrong_call(error, "wikiparsectl"), error.exit_code)
    except UnicodeEncodeError as error:
        # Python passes such an argument on with surrogates, which only file names can take.
        if not any(error.object[error.start] in argument for argument in sys.argv):
            raise
        _fail(f"{error.object[:80]!r} is not UTF-8; set the terminal or script to UTF-8", 2)
    except OSError as error:
        _discard_output()
        _fail(_describe(error), 1)
    except KeyboardInterrupt:
        _fail("interrupted", 128 + signal.SIGINT)


def _describe(error: OSError) -> str:
    place = f"{error.filename}: " if error.filename else ""
    mend = "; make room, then repeat the command" if error.errno in (errno.ENOSPC, errno.EDQUOT) else ""
    return f"{place}{error.strerror or error}{mend}"


def _discard_output() -> None:
    """Python flushes standard output once more as it exits, and would report the failure again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


def _fail(message: str, status: int) -> NoReturn:
    print(f"wikiparsectl: {printable(message)}", file=sys.stderr)
    sys.exit(status)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        from wikiparsed.storage.build import is_compiled, parser_build
        from wikiparsed.storage.formats import FORMAT_VERSION

        print(f"wikiparsed {version('wikiparsed')} (parser {parser_build()}, store format {FORMAT_VERSION})")
        if not is_compiled():
            print(
                "The parser is not compiled. `pip install .` with a C compiler makes it faster.",
                file=sys.stderr,
            )
        raise typer.Exit


app = typer.Typer(
    cls=Commands,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
export = typer.Typer(no_args_is_help=True, help="Write a run's content to files.")
for commands in (jobs.app, cluster.app, pages.app, release.app, datasets.app, hub.app, wikidata.app):
    app.add_typer(commands)
for commands in (release.export, datasets.export, exports.export):
    export.add_typer(commands)
app.add_typer(export, name="export")


@app.callback()
def root(
    config: ConfigFile = None,
    version: Annotated[
        bool,
        typer.Option("--version", is_eager=True, callback=_show_version, help="Show the version and exit."),
    ] = False,
) -> None:
    """Turn a MediaWiki XML dump into Markdown, text, citations, a link graph and Parquet."""


def _unwind(number: int, _frame: object) -> NoReturn:
    """End by an exception, so that child processes and temporary files go too."""
    if number != signal.SIGINT:
        sys.exit(128 + number)
    # A second Ctrl-C ends the process at once, and not with a traceback from the middle of that.
    signal.signal(number, signal.SIG_DFL)
    raise KeyboardInterrupt


def _keep_only(group: typer.Typer, words: list[str]) -> bool:
    """Forget all commands but the one that `words` name, if they do: Typer reads every signature first."""
    for command in group.registered_commands:
        if command.callback and words[:1] == [command.name or command.callback.__name__]:
            group.registered_commands, group.registered_groups = [command], []
            return True
    for inner in group.registered_groups:
        path = [inner.name] if isinstance(inner.name, str) else []
        is_entered = words[: len(path)] == path
        if is_entered and inner.typer_instance and _keep_only(inner.typer_instance, words[len(path) :]):
            group.registered_commands, group.registered_groups = [], [inner]
            return True
    return False


def _spare_the_last_collections() -> None:
    """Python would take every loaded module apart, which costs a short command a tenth of its time."""
    gc.collect(1)
    gc.freeze()


def main() -> None:
    gc.set_threshold(_OBJECTS_BEFORE_COLLECTING)
    atexit.register(_spare_the_last_collections)
    _keep_only(app, sys.argv[1:])
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
            signal.signal(number, _unwind)
    app(prog_name="wikiparsectl")


if __name__ == "__main__":
    main()
