"""What independent readers recover from our output, and what we meant them to."""

import json
import re
import shutil
import subprocess
from itertools import chain

import jsonschema
import pytest
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

from support.shared import ROOT
from wikiparsed.parser.record.plain import plain_text, with_lost

needs_pandoc = pytest.mark.skipif(not shutil.which("pandoc"), reason="pandoc is not installed")

CSL_SCHEMA = jsonschema.Draft7Validator(json.loads((ROOT / "tests/citations/csl-data.json").read_bytes()))
_COMMONMARK = (
    MarkdownIt("commonmark", {"maxNesting": 100})
    .enable(["table", "strikethrough"])
    .use(footnote_plugin, inline=False)
    .use(dollarmath_plugin, double_inline=True, allow_labels=False)
)
OUR_HTML = {f"<{slash}{name}>" for name in ("sup", "sub", "del") for slash in ("", "/")} | {"<br>"}


def commonmark_text(markdown):
    """The words that markdown-it-py finds, less footnotes. HTML that is not ours fails."""

    def words(tokens):
        for token in tokens:
            if token.type == "footnote_block_open":
                return
            if token.type.startswith("html"):
                assert token.content.strip() in OUR_HTML, token.content
            elif token.type.startswith("math"):
                yield f"${token.content}$"
            elif token.children is not None:
                yield from words(token.children)
            else:
                yield token.content

    return "".join(words(_COMMONMARK.parse(markdown)))


def pandoc_text(markdown):
    """The words that pandoc's own dialect finds, less footnotes and citations."""
    command = ["pandoc", "--from=markdown-smart", "--to=json"]
    tree = json.loads(
        subprocess.run(command, input=markdown.encode(), capture_output=True, check=True).stdout
    )

    def words(node):
        kind = node.get("t") if isinstance(node, dict) else None
        if kind == "Str":
            yield node["c"]
        elif kind in ("Code", "CodeBlock"):
            yield node["c"][1]
        elif kind == "Math":
            yield f"${node['c'][1]}$"
        elif kind in ("RawInline", "RawBlock"):
            assert node["c"][1].strip() in OUR_HTML, node
        elif kind == "Figure":
            yield from words(node["c"][2])
        elif kind not in ("Note", "Cite") and isinstance(node, dict | list):
            for child in node.values() if isinstance(node, dict) else node:
                yield from words(child)

    return "".join(words(tree["blocks"]))


def cited_by_pandoc(markdown, bibliography, folder):
    """The keys in the bibliography that pandoc renders; it may warn of nothing."""
    path = folder / "bibliography.json"
    path.write_text(bibliography, encoding="utf-8")
    command = ["pandoc", "--citeproc", "--bibliography", path, "--wrap=none"]
    result = subprocess.run(command, input=markdown, capture_output=True, encoding="utf-8", check=True)
    assert "not found" not in result.stderr
    return set(re.findall(r'id="ref-([^"]+)"', result.stdout))


def meant_text(parts, *, corpus):
    def plain(marked):
        return plain_text(marked if corpus else with_lost(marked))

    for part in parts:
        if corpus and part.closing:
            continue
        yield plain(part.heading)
        for block in part.blocks:
            if corpus and block.kind == "infobox":
                continue
            if table := block.table:
                yield from map(plain, chain([table.caption], table.header, *table.rows))
            elif block.kind in ("code", "math"):
                yield block.text if block.kind == "code" else f"${block.text}$"
            elif not corpus or block.kind not in ("image", "hatnote"):
                yield plain(block.text)
