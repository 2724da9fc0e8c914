"""The dataset card of an export of articles, text or chunks."""

import hashlib
from typing import cast

import pyarrow as pa
import yaml
from msgspec import Struct

from wikiparsed.parser.wiki import Site
from wikiparsed.storage.exports.receipt import Receipt
from wikiparsed.storage.release.card import card_metadata, code, column_table, licence
from wikiparsed.storage.release.parquet import arrow_schema

CARD = "README.md"

_A_ROW = {"articles": "an article", "text": "a page's plain text", "chunks": "a passage of an article"}
_CHANGES = "It holds only what differs from an earlier run: apply its rows in order, as `change` says."


def export_card(receipts: list[Receipt], files: dict[str, str], row: type[Struct] | None = None) -> str:
    """`files` has a pattern for each wiki. Without `row` the card promises no columns."""
    first = receipts[0]
    configs = _configs(receipts, files)
    metadata = _metadata([receipt.site for receipt in receipts]) | {"configs": configs}
    if row:
        # JSON has no types, and a column may be null all through the shard that `datasets` looks at.
        features = list(map(_feature, arrow_schema(row)))
        metadata["dataset_info"] = [
            {"config_name": one["config_name"], "features": features} for one in configs
        ]
    paragraphs = [
        f"# {code(first.wiki) if len(receipts) == 1 else f'{len(receipts)} wikis'}: {first.export}",
        *(f"**{code(one.wiki)}. {caveat}**" for one in receipts for caveat in _caveats(one)),
        f"Made by wikiparsed. A row is {_A_ROW[first.export]}. {_CHANGES * first.changes}".strip(),
        "| wiki | address | rows | dump | SHA-256 of its data |\n| --- | --- | --- | --- | --- |\n"
        + "\n".join(map(_source_line, receipts)),
        *(["## Columns", column_table(row).strip()] if row else []),
        "## Licence",
        *dict.fromkeys(licence(receipt.site) for receipt in receipts),
    ]
    return _card(metadata, paragraphs)


def bare_card(data_file: str, rows: int) -> str:
    """For a file of unknown source, so it claims no language or licence."""
    configs = [{"config_name": "default", "data_files": [{"split": "train", "path": data_file}]}]
    metadata: dict[str, object] = {"license": "unknown", "tags": ["wikiparsed"], "configs": configs}
    return _card(metadata, ["# Text of a wiki", f"{rows:,} rows.", "## Licence", licence(Site())])


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _card(metadata: dict[str, object], paragraphs: list[str]) -> str:
    front = yaml.dump(metadata, Dumper=_Dumper, sort_keys=False)
    return "\n\n".join([f"---\n{front}---", *paragraphs]) + "\n"


def _configs(receipts: list[Receipt], files: dict[str, str]) -> list[dict[str, object]]:
    """`default` has every wiki. One with no rows is left out, since `datasets` refuses an empty split."""
    filled = [receipt for receipt in receipts if receipt.rows] or receipts
    members = {"default": filled} | {receipt.wiki: [receipt] for receipt in filled}
    return [
        {
            "config_name": name,
            "data_files": [
                {
                    "split": "train",
                    "path": [files[one.wiki] for one in wikis] if wikis[1:] else files[wikis[0].wiki],
                }
            ],
            # `datasets` keys its cache on this and the folder's name, and never looks at the files.
            "description": hashlib.sha256("".join(one.sha256 for one in wikis).encode()).hexdigest()[:16],
        }
        for name, wikis in members.items()
    ]


def _metadata(sites: list[Site]) -> dict[str, object]:
    each = list(map(card_metadata, sites))
    if len(each) == 1:
        return each[0]
    languages = sorted({code for one in each for code in cast(list[str], one.get("language", []))})
    licences = {one["license"] for one in each}
    return {
        "pretty_name": f"{len(sites)} wikis",
        "license": licences.pop() if len(licences) == 1 else "unknown",
        **({"language": languages} if languages else {}),
        "tags": sorted({tag for one in each for tag in cast(list[str], one["tags"])}),
    }


def _feature(field: pa.Field) -> dict[str, object]:
    if not pa.types.is_list(field.type):
        return {"name": field.name, "dtype": _dtype(field.type)}
    member = field.type.value_type
    return {
        "name": field.name,
        "list": list(map(_feature, member)) if pa.types.is_struct(member) else _dtype(member),
    }


def _dtype(kind: pa.DataType) -> str:
    return "float64" if kind == pa.float64() else str(kind)


def _caveats(receipt: Receipt) -> list[str]:
    return ["Partial: the run that it was made from was incomplete."] * receipt.partial + receipt.caveats


def _source_line(receipt: Receipt) -> str:
    dump = ", ".join(map(code, receipt.dump))
    cells = [code(receipt.wiki), code(receipt.site.base), f"{receipt.rows:,}", dump, code(receipt.sha256)]
    return f"| {' | '.join(cells)} |"
