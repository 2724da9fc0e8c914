"""The manual's trips from a wiki's name to a result, against stand-ins for Wikimedia and the Hub."""

import bz2
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pyarrow.parquet as pq
import pytest
import yaml

from support.dumps import dump_xml
from support.mirrors import DumpMirror
from support.servers import Hub, serving, word_tokenizer
from support.shared import ROOT

COFFEE = "A drink.\n== History ==\nIt came from {}.<ref>{{{{cite book|last=Ames|year=2000|title={}}}}}</ref>"
WIKIS = {
    ("pt", "20260601"): {"Café": "O '''café''' é uma [[bebida]] que se toma quente. " * 3, "Chá": "Também."},
    ("gl", "20260601"): {"Café": "O café é unha bebida."},
    ("en", "20260601"): {"Coffee": COFFEE.format("Aden", "Beans")},
    ("en", "20260701"): {"Coffee": COFFEE.format("Yemen", "Ports")},
}


@pytest.fixture
def hub():
    with serving(Hub()) as site:
        for model in ("Qwen/Qwen3-0.6B", "sentence-transformers/all-MiniLM-L6-v2"):
            site.models[model, "tokenizer.json"] = word_tokenizer()
        yield site


def follow(page, folder, hub):
    """Run a page's `console` and `py` blocks in order, and return what they print."""
    blocks = re.findall(r"```(console|py)\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)
    printed = ""
    with serving(DumpMirror()) as mirror:
        for (code, date), pages in WIKIS.items():
            dump = bz2.compress(dump_xml(pages, language=code).encode())
            mirror.add(f"{code}wiki", date, {f"{code}wiki-{date}-pages-articles-multistream.xml.bz2": dump})
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        env = hub.environment(folder / "home") | {"WIKIPARSED_MIRROR": mirror.url, "PATH": path}
        for language, code in blocks:
            if language == "py":
                command, own = [sys.executable, "-c", code], {"HF_HUB_OFFLINE": "1"}
            else:
                command, own = ["sh", "-ec", re.sub(r"(?m)^\$ ", "", code)], {}
            done = subprocess.run(command, cwd=folder, env=env | own, capture_output=True, text=True)
            assert done.returncode == 0, done.stderr
            printed += done.stdout
    return printed


def card_metadata(files):
    return yaml.safe_load(files["README.md"].split(b"---\n")[1])


def test_text_and_a_release_are_published(tmp_path, hub):
    printed = follow("dataset.md", tmp_path, hub)
    texts = pq.read_table(tmp_path / "ptwiki.parquet")["text"].to_pylist()
    assert f"\n{sum(len(text.split()) for text in texts)} tokens in 2 documents" in printed
    dataset = hub.datasets["your-name/ptwiki-text"]
    metadata = card_metadata(dataset)
    assert (metadata["language"], metadata["license"]) == (["pt"], "cc-by-sa-4.0")
    [split] = metadata["configs"][0]["data_files"]
    assert dataset[split["path"]] == (tmp_path / "ptwiki.parquet").read_bytes()
    assert json.loads(hub.datasets["your-name/ptwiki"]["release.json"])["tables"]["articles"] == 2


def test_a_pretraining_set(tmp_path, hub):
    printed = follow("pretraining.md", tmp_path, hub)
    assert "tokens in 3 documents" in printed
    assert "kept 1 of 2" in printed
    metadata = card_metadata(hub.datasets["your-name/articles"])
    assert metadata["language"] == ["gl", "pt"]
    assert [config["config_name"] for config in metadata["configs"]] == ["default", "ptwiki", "glwiki"]


def test_a_retrieval_index_and_its_refresh(tmp_path, hub):
    printed = follow("retrieval.md", tmp_path, hub)
    assert re.findall("https://en.*", printed) == ["https://en.wikipedia.org/wiki/Coffee#History ['Ports']"]
