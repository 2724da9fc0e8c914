"""Gather the settings of Wikimedia's wikis that no dump holds into parser/data/wiki/sites.json.

python scripts/gather_sites.py ../shared/data/sites.json
"""

import json
import sys
from pathlib import Path
from typing import Any

OUTPUT = Path(__file__).resolve().parents[1] / "parser" / "data" / "wiki" / "sites.json"


def settings(dbname: str, wiki: dict[str, Any]) -> dict[str, Any]:
    """What differs from the defaults of `sites.Settings`. The name gives the family and the prefix."""
    suffix = wiki["family"].removesuffix("pedia")
    assert dbname == wiki["prefix"].replace("-", "_") + suffix, dbname
    project = wiki["family"].title()
    aliases = {name.replace("_", " "): number for name, number in wiki["namespace_aliases"].items()}
    aliases = {name: ns for name, ns in aliases.items() if name not in (project, f"{project} talk")}
    found = {
        "language": wiki["language"] if wiki["language"] != wiki["prefix"] else "",
        "content_namespaces": wiki["content_namespaces"] if wiki["content_namespaces"] != [0] else [],
        "main_has_subpages": wiki["main_has_subpages"],
        "aliases": aliases,
    }
    return {key: value for key, value in found.items() if value}


def main() -> None:
    source = json.loads(Path(sys.argv[1]).read_bytes())
    wikis = ",\n".join(
        f'"{dbname}": {json.dumps(settings(dbname, wiki), ensure_ascii=False)}'
        for dbname, wiki in sorted(source["wikis"].items())
    )
    head = json.dumps({key: source[key] for key in ("as_of", "interwiki")}, ensure_ascii=False)
    OUTPUT.write_text(f'{head[:-1]},\n"wikis": {{\n{wikis}\n}}}}\n', encoding="utf-8")


if __name__ == "__main__":
    main()
