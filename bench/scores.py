"""Score the parser against the answer keys in ../shared, as rows of a Markdown table.

    python bench/scores.py [KEY...] [--peer] [-v]

--peer adds wikiextractor's score where it can have one, and -v prints each miss.
"""

import argparse
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from peers import BIN, CTL, DUMPS, SHARED, call

KEYS = SHARED / "data" / "keys"
PEER_OPTIONS = ("--json", "--quiet", "--html-safe", "", "-o", "-")
GRAPHS = ("ltgwiki", "enwiki-lua")
# The scorer's modes for the keys that need no dump.
MODES = {
    "inline-templates": ["inline"],
    "snippets": ["snippets"],
    "citations": ["citations", "by-hand"],
    "handwritten": ["handwritten"],
    "sections": ["sections"],
    "cases": ["cases"],
}
_FIGURE = re.compile(r"^(?:(\w+) )?\d+ of (\d+): ([\d.]+)$", re.MULTILINE)
Score = tuple[str, int, str]  # what is checked, how many times, and the percentage


def key_files() -> dict[str, Path]:
    files = {file.name.partition(".")[0]: file for file in sorted(KEYS.iterdir())}
    return {name: file for name, file in files.items() if name in MODES or dump_of(name).exists()}


def dump_of(key: str) -> Path:
    return DUMPS / f"{key.removesuffix('-page')}.xml.bz2"


def score(mode: str, key: Path, *output: Path, verbose: bool = False) -> list[Score]:
    printed = call(sys.executable, SHARED / "tools" / "score.py", mode, key, *output, *["-v"] * verbose)
    if verbose:
        print(printed, file=sys.stderr)
    figures = _FIGURE.findall(printed)
    return [(kind or mode, int(checks), share) for kind, checks, share in figures[:-1] or figures]


def is_page_key(key: Path) -> bool:
    return key.suffix == ".gz" and key.name != "enwiki-calls.jsonl.gz"


def our_scores(name: str, key: Path, scratch: Path, verbose: bool) -> Iterator[Score]:
    if name in MODES:
        for mode in MODES[name]:
            yield from score(mode, key, verbose=verbose)
        return
    run, text, whole = (scratch / part for part in ("run", "text.jsonl", "all"))
    call(CTL, "run", dump_of(name), "-o", run, *([] if is_page_key(key) else ["--no-release"]))
    if errors := call(CTL, "errors", run):
        sys.exit(f"{name} has pages with errors:\n{errors}")
    if is_page_key(key):
        yield from score("page", key, run / "release", verbose=verbose)
        return
    call(CTL, "export", "text", run, "-o", text, "--include-disambiguation")
    yield from score("text", key, text, verbose=verbose)
    if name in GRAPHS:
        call(CTL, "run", dump_of(name), "-o", whole, "--expand", "all")
        yield from score("graph", key, whole / "release", verbose=verbose)


def peer_score(name: str, key: Path, scratch: Path) -> str:
    text = scratch / "peer.jsonl"
    text.write_text(call(BIN / "wikiextractor", dump_of(name), *PEER_OPTIONS))
    return f"{score('text', key, text)[0][2]}%"


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    cli.add_argument("keys", nargs="*")
    cli.add_argument("--peer", action="store_true")
    cli.add_argument("-v", action="store_true")
    options = cli.parse_args()
    if not DUMPS.is_dir():
        sys.exit(f"Skipped: the sample dumps are not in {DUMPS}.")
    files = key_files()
    for name in options.keys or files:
        with tempfile.TemporaryDirectory() as scratch:
            for check, checks, share in our_scores(name, files[name], Path(scratch), options.v):
                compared = options.peer and check in ("text", "sentences")
                peer = peer_score(name, files[name], Path(scratch)) if compared else ""
                print(f"| {name} | {check} | {checks:,} | {share}% | {peer} |", flush=True)


if __name__ == "__main__":
    main()
