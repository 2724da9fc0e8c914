"""The dataset card, which Hugging Face reads."""

import re
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

import pyarrow as pa
import yaml
from msgspec import Struct
from msgspec.structs import asdict

from wikiparsed.parser.wiki import Site
from wikiparsed.storage.release.parquet import PARTS, arrow_schema
from wikiparsed.storage.release.seal import ReleaseFacts
from wikiparsed.storage.release.tables import TABLES, meanings

_TEMPLATE = Path(__file__).with_name("card.md")
_UNSAFE_IN_CODE = re.compile(r"[`|\x00-\x1f\x7f-\x9f\u2028\u2029]")
_FORMAT_1 = """\
**The store was written by wikiparsed 0.1.0, in format 1.** Run the dump again for what that did not record:

- Gaps: `gaps` is empty and `gap_count` is null. A sentence that lost a value is still in the text.
- Hidden categories: they are listed with the others, and `hidden` is null.
- Infoboxes as a reader sees them: every row of `facts` has the source `parameters`.
- Inline tags and notes: `claims.tag` is null, and `notes` is empty.
- `url_status`, `retracted` and `other_raw` in `refs`, which are null.
- Wikidata: `wikidata_id` is null, and `language_links` is empty.
- Articles outside the main namespace, unless the run had `include_non_main`."""


def code(text: str) -> str:
    """Text from a dump, as a code span that cannot become markup."""
    return f"`{_UNSAFE_IN_CODE.sub('_', text) or '?'}`"


def _is_wikipedia(site: Site) -> bool:
    return (urlsplit(site.base).hostname or "").endswith(".wikipedia.org")


def card_metadata(site: Site) -> dict[str, object]:
    """The keys of a card's front matter that describe the wiki."""
    language = site.language.lower().partition("-")[0]
    return {
        "pretty_name": f"{site.name or 'Wiki'} ({site.language})",
        "license": "cc-by-sa-4.0" if _is_wikipedia(site) else "unknown",
        # The Hub refuses a language that is no ISO 639 code.
        **({"language": [language]} if re.fullmatch("[a-z]{2,3}", language) else {}),
        "tags": ["wikipedia" if _is_wikipedia(site) else "wiki", "wikiparsed"],
    }


def licence(site: Site) -> str:
    """A paragraph on the terms of the text."""
    if _is_wikipedia(site):
        return (
            "The text is by Wikipedia's contributors, under "
            "[CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/), and was changed by conversion "
            "from wikitext. Credit them, and share what you derive from it under the same licence. The "
            "history of each page on the wiki lists its authors."
        )
    return (
        "The text is by the wiki's contributors, under the wiki's own licence, which a dump does not state. "
        "Look it up before you share this data. Many wikis use CC BY-SA."
    )


def _type_name(kind: pa.DataType) -> str:
    if pa.types.is_list(kind):
        return f"list of {_type_name(kind.value_type)}"
    if pa.types.is_struct(kind):
        return f"({', '.join(field.name for field in kind)})"
    return str(kind)


def column_table(row: type[Struct]) -> str:
    described = meanings(row)
    return "| column | type | holds |\n| --- | --- | --- |\n" + "".join(
        f"| `{field.name}` | {_type_name(field.type)} | {described[field.name]} |\n"
        for field in arrow_schema(row)
    )


def schemas() -> str:
    """A Markdown section for each table."""
    return "\n".join(
        f"### {name}\n\nA row is {table.holds}. Sorted by `{table.sorted_by}`.\n\n{column_table(table.row)}"
        for name, table in TABLES.items()
    )


def limitation(facts: ReleaseFacts) -> str:
    """Why the release holds less than its wiki, or nothing where it holds all."""
    if facts.partial:
        cause = f"Partial release: it holds {facts.streams:,} of the run's {facts.planned_streams:,} streams."
    elif facts.options.max_pages or facts.options.max_streams:
        cause = "Sample: the run was limited to the start of the dump."
    else:
        return facts.not_whole
    return f"{cause} Totals are too low, and a target that seems absent may exist. {facts.not_whole}".strip()


def _warnings(facts: ReleaseFacts) -> list[str]:
    found = [f"**{limitation(facts)}**"] if limitation(facts) else []
    return [*found, _FORMAT_1] if facts.store_format == 1 else found


def _front_matter(facts: ReleaseFacts, tables: dict[str, int], identity: str) -> str:
    """`datasets` keys its cache on the configs and the folder's name, and never looks at the files.

    Without `identity` it would answer for every folder named `release` with the first that it loaded.
    """
    configs = [
        {
            "config_name": name,
            "data_files": f"{name}/{PARTS}",
            "default": name == "documents",
            "description": f"{rows} rows, by wikiparsed {facts.version}; {identity[:16]}",
        }
        for name, rows in tables.items()
    ]
    metadata = card_metadata(facts.site) | {"configs": configs}
    return yaml.dump(metadata, Dumper=yaml.CSafeDumper, sort_keys=False)


def slice_card(facts: ReleaseFacts, tables: dict[str, int], identity: str) -> str:
    """`facts` are those of the release that the slice was taken from."""
    paragraphs = [
        f"---\n{_front_matter(facts, tables, identity)}---",
        f"# {code(facts.site.dbname or facts.site.name)}: a slice",
        *_warnings(facts),
        f"{tables['articles']:,} articles and their citations, chosen by category from "
        f"{', '.join(code(file.name) for file in facts.dump)} by wikiparsed. `selection.json` says how.",
        "## Licence",
        licence(facts.site),
    ]
    return "\n\n".join(paragraphs) + "\n"


def dataset_card(facts: ReleaseFacts) -> str:
    options = [f"{name}={value}" for name, value in asdict(facts.options).items() if value is not None]
    return Template(_TEMPLATE.read_text("utf-8")).substitute(
        metadata=_front_matter(facts, facts.tables, facts.digest),
        name=code(facts.site.dbname or facts.site.name),
        warning="".join(f"{warning}\n\n" for warning in _warnings(facts)),
        wiki=f"{code(facts.site.name)}, language {code(facts.site.language)}, {code(facts.site.base)}",
        dump=", ".join(f"{code(file.name)} ({file.size:,} bytes)" for file in facts.dump),
        options=code(" ".join(options)),
        streams=f"{facts.streams:,} of {facts.planned_streams:,}",
        version=facts.version,
        build=code(facts.build),
        digest=facts.digest,
        licence=licence(facts.site),
        counts="".join(
            f"| `{name}` | {TABLES[name].holds} | {rows:,} |\n" for name, rows in facts.tables.items()
        ),
        schemas=schemas(),
    )
