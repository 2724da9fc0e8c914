"""Check that each folder imports only in the directions that docs/architecture.md allows, and in no cycle.

Every import counts, also one in a function or under `TYPE_CHECKING`.
"""

import ast
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDERS = ("wikiparsed", "parser", "storage", "actors", "ops")
NEVER_IMPORTS = {
    "parser": ["wikiparsed.storage", "wikiparsed.actors", "wikiparsed.ops", "ray", "sqlite3", "pyarrow"],
    "storage": ["wikiparsed.actors", "wikiparsed.ops", "ray"],
    "actors": ["wikiparsed.ops"],
}


def imported(source: str, package: str) -> Iterator[tuple[int, str]]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = [package.rsplit(".", node.level - 1)[0]] if node.level else []
            module = ".".join(filter(None, [*base, node.module]))
            yield from ((node.lineno, f"{module}.{alias.name}") for alias in node.names)


def sources(root: Path) -> dict[str, Path]:
    """By the name under which each is imported."""
    found = {}
    for folder in FOLDERS:
        for path in sorted((root / folder).rglob("*.py")):
            parts = ("wikiparsed", *path.relative_to(root).with_suffix("").parts[folder == "wikiparsed" :])
            found[".".join(parts).removesuffix(".__init__")] = path
    return found


def cycles(graph: dict[str, set[str]]) -> Iterator[list[str]]:
    """Takes one import of each out of the graph, to find the next."""
    while True:
        try:
            TopologicalSorter(graph).prepare()
            return
        except CycleError as error:
            cycle = error.args[1][::-1]
            graph[cycle[0]].remove(cycle[1])
            yield cycle


def faults(root: Path) -> Iterator[str]:
    modules = sources(root)
    graph: dict[str, set[str]] = {module: set() for module in modules}
    for module, path in modules.items():
        folder = path.relative_to(root).parts[0]
        package = module if path.stem == "__init__" else module.rpartition(".")[0]
        for line, name in imported(path.read_text(encoding="utf-8"), package):
            if any(f"{name}.".startswith(f"{banned}.") for banned in NEVER_IMPORTS.get(folder, ())):
                yield f"{path.relative_to(root)}:{line}: {folder}/ must not import {name}"
            if (target := name if name in modules else name.rpartition(".")[0]) in modules:
                graph[module].add(target)
    for cycle in cycles(graph):
        yield "import cycle: " + " -> ".join(cycle)


if __name__ == "__main__":
    found = list(faults(Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT))
    print(*found or ["Import directions hold, and there is no cycle."], sep="\n")
    sys.exit(bool(found))
