"""The release as a folder: its bytes, its card and report, and what it may replace."""

import os
import shutil
import subprocess
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import yaml
from lxml import html

from support.dumps import ctl, make_run, write_multistream
from support.loading import with_datasets
from support.shared import ROOT
from support.small_wiki import HOSTILE, PAGES, read
from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.storage.release import (
    build_release,
    check_release,
    is_release_of,
    joins,
    parquet,
    pieces,
    staging,
)
from wikiparsed.storage.release.card import schemas
from wikiparsed.storage.release.seal import read_facts
from wikiparsed.storage.release.slice import Criteria, export_slice
from wikiparsed.storage.release.tables import TABLES


@pytest.fixture
def copy(release, tmp_path):
    return Path(shutil.copytree(release, tmp_path / "copy"))


@pytest.fixture(scope="module")
def empty(tmp_path_factory):
    return build_release(make_run(tmp_path_factory.mktemp("empty"), {"Help:Only": "x"}))


def checksums(folder):
    return (folder / "checksums.sha256").read_text()


def test_the_command_gives_the_same_bytes_again(run, release, tmp_path):
    done = ctl("export", "release", run, "-o", tmp_path / "again", env=os.environ | {"PYTHONHASHSEED": "3"})
    assert done.returncode == 0, done.stderr
    assert checksums(tmp_path / "again") == checksums(release)
    listed = {line[66:] for line in checksums(release).splitlines()} | {"checksums.sha256"}
    assert listed == {path.relative_to(release).as_posix() for path in release.rglob("*") if path.is_file()}


@pytest.mark.skipif(not shutil.which("sha256sum"), reason="sha256sum is absent")
def test_sha256sum_accepts_the_checksums(release):
    assert subprocess.run(["sha256sum", "--quiet", "-c", "checksums.sha256"], cwd=release).returncode == 0


def test_many_parts_hold_the_same_rows_whatever_the_workers(run, release, tmp_path, monkeypatch):
    monkeypatch.setattr(staging, "_LEAST_BYTES", 1)
    monkeypatch.setattr(parquet, "_PART_GROUPS", 2)
    monkeypatch.setattr(joins, "_USUAL_GROUP_ROWS", 3)
    monkeypatch.setattr(pieces, "_MOST_ROWS", 5)
    one, three = (build_release(run, tmp_path / str(workers), workers=workers) for workers in (1, 3))
    assert checksums(one) == checksums(three)
    assert min(len(parquet.parts(one / name)) for name in ("documents", "links")) > 1
    for name in TABLES:
        assert read(one, name) == read(release, name), name


def test_where_batches_end_does_not_show_in_the_bytes(tmp_path):
    names = [f"name {n}" if n % 5000 else None for n in range(30_000)]
    rows = pa.record_batch({"page_id": range(len(names)), "category": names, "hidden": [False] * len(names)})
    written = set()
    for size in (777, 12_000, 30_000):
        batches = (rows.slice(start, size) for start in range(0, len(rows), size))
        parquet.write_batches(tmp_path / str(size), TABLES["page_categories"].row, batches, 12_000)
        written.add((tmp_path / str(size) / "part-00000.parquet").read_bytes())
    assert len(written) == 1


def test_a_wiki_with_no_articles_has_every_table_and_schema(release, empty):
    for name, table in TABLES.items():
        assert pq.read_table(empty / name).schema == parquet.arrow_schema(table.row)
        assert pq.read_table(release / name, partitioning=None).schema == parquet.arrow_schema(table.row)
    assert {name for name, rows in read_facts(empty).tables.items() if rows} == {"streams"}
    assert check_release(empty) == []


LOAD = """
import sys, datasets
full, empty, *names = sys.argv[1:]
print([
    {name: len(datasets.load_dataset(full, name, split="train")) for name in names},
    {name: len(list(datasets.load_dataset(empty, name, split="train", streaming=True))) for name in names},
])
"""


def test_datasets_loads_each_table_by_name(copy, empty, tmp_path):
    loaded = yaml.safe_load(with_datasets(LOAD, tmp_path, copy, empty, *TABLES))
    assert loaded == [read_facts(copy).tables, read_facts(empty).tables]


def test_datasets_keeps_releases_and_slices_in_folders_of_one_name_apart(tmp_path):
    runs = [make_run(tmp_path / word, {"A": word}) for word in ("one", "two")]
    folders = [build_release(run) for run in runs]
    run = make_run(tmp_path, {"A": "three[[Category:A]]", "B": "four[[Category:B]]"})
    for category in "AB":
        folders.append(tmp_path / category / "field")
        export_slice(run, folders[-1], Criteria([category]))
    program = """import sys, datasets
for folder in sys.argv[1:]: print(datasets.load_dataset(folder, split="train")[0]["text"])"""
    assert with_datasets(program, tmp_path, *folders).split() == ["one", "two", "three", "four"]


def test_the_card_states_source_licence_counts_and_limits(release):
    _, metadata, card = (release / "README.md").read_text().split("---\n", 2)
    assert yaml.safe_load(metadata)["license"] == "cc-by-sa-4.0"
    facts = read_facts(release)
    for stated in ("test-multistream.xml.bz2", facts.build, facts.digest, "| an article | 9 |", "rule-made"):
        assert stated in card
    assert "Partial" not in card


def test_the_card_claims_no_licence_for_another_wiki(tmp_path):
    release = build_release(make_run(tmp_path, {"A": "a"}, base="https://wiki.example/wiki/Main"))
    assert "license: unknown" in (release / "README.md").read_text()


def test_the_manual_has_the_cards_schemas():
    assert schemas() in (ROOT / "docs" / "release.md").read_text()


def test_the_report_keeps_wiki_text_as_text_and_fetches_nothing(release):
    page = html.parse(release / "report.html").getroot()
    labels = [label.text for label in page.iter("bdi")]
    assert {"<script>alert(1)</script>", "<img src=x>", "Lost → Nowhere", "Mystery", "Drinks"} <= set(labels)
    assert HOSTILE not in labels  # nothing links to it
    assert not page.xpath("//script | //img | //link | //*[@src or @href]")


def test_an_incomplete_store_is_refused_or_marked(tmp_path):
    dump, run = write_multistream(tmp_path, PAGES, 4), tmp_path / "run"
    ctl("run", dump, "-o", run, "--partition", "1/2", "--no-release", "--workers", 1, "--min-free-gib", 0)
    with pytest.raises(WikiparsedError, match="--partial"):
        build_release(run)
    assert not (run / "release").exists()
    release = build_release(run, partial=True)
    assert read_facts(release).partial
    for name in ("README.md", "report.html"):
        assert "Partial release: it holds 3 of" in (release / name).read_text()


@pytest.mark.parametrize("renames", [0, 1, 7, 20, 35])
def test_an_interrupted_replacement_never_looks_finished_and_can_be_repeated(run, copy, monkeypatch, renames):
    before, rename, left = checksums(copy), Path.rename, iter(range(renames))

    def failing(source, target):
        if copy in (source.parent, target.parent) and next(left, None) is None:
            raise KeyboardInterrupt
        return rename(source, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "rename", failing)
        build_release(run, copy)
    assert "interrupted" in check_release(copy)[0]
    assert checksums(build_release(run, copy)) == before


@pytest.mark.parametrize(
    ("name", "damage", "problem"),
    [
        (
            "links/part-00000.parquet",
            lambda path: path.write_bytes(path.read_bytes() + b"x"),
            "does not match",
        ),
        ("refs/part-00000.parquet", Path.unlink, "is missing"),
        ("refs/part-00001.parquet", Path.touch, "is not in"),
        ("checksums.sha256", lambda path: path.write_text(f"{'0' * 64}  ../outside\n"), "is damaged"),
        ("checksums.sha256", lambda path: path.write_text(""), "is damaged"),
    ],
)
def test_damage_is_named(copy, name, damage, problem):
    damage(copy / name)
    [found] = check_release(copy)
    assert f"{name} {problem}" in found


def test_a_release_of_another_store_is_named(release):
    digest = read_facts(release).digest
    assert is_release_of(release, digest)
    assert check_release(release, digest) == []
    assert "another store" in check_release(release, "0" * 64)[0]


@pytest.mark.parametrize("name", ["README.md", "links/mine.txt"])
def test_a_users_work_in_a_release_is_not_replaced_unasked(run, copy, name):
    (copy / name).write_text("mine")
    with pytest.raises(UnusableInputError, match=name):
        build_release(run, copy)
    assert (copy / name).read_text() == "mine"
    assert check_release(build_release(run, copy, overwrite=True)) == []


def test_only_a_release_is_replaced(run, copy, tmp_path):
    (copy / "notes.txt").write_text("mine")
    assert (build_release(run, copy) / "notes.txt").read_text() == "mine"
    with pytest.raises(UnusableInputError, match="--overwrite"):
        build_release(run, tmp_path)


def test_a_row_of_over_a_megabyte_is_written(tmp_path):
    long = "word " * 300_000 + "end"
    run = make_run(tmp_path, {"Short": "[[Long]]", "Long": f"{{{{Infobox x|a={long}}}}}[[Short|{long}]]"})
    assert pq.read_table(build_release(run) / "documents")["text"].to_pylist() == ["Long", long]
    assert ctl("export", "text", run, "-o", tmp_path / "text.parquet").returncode == 0
    assert pq.read_table(tmp_path / "text.parquet")["text"].to_pylist() == ["Long", long]
