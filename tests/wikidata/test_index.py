"""`wikiparsectl wikidata`: what it keeps, what it refuses, and how it resumes."""

import bz2
import gzip
import sqlite3
from contextlib import closing

import pytest
import zstandard

from support.dumps import ctl
from support.wikidata import ENTITIES, dump_json, entity
from wikiparsed.errors import UnusableInputError
from wikiparsed.storage.wikidata import build

DUMP = dump_json()
MANY = dump_json(
    [*ENTITIES, *(entity(f"Q{n}", {"en": "é" * n}, {"enwiki": f"Page {n}"}) for n in range(10, 400))]
)
ENGLISH = {"enwiki": build.label_languages("enwiki")}


def rows(index):
    with closing(sqlite3.connect(index)) as database:
        return [database.execute(f"SELECT * FROM {table}").fetchall() for table in ("entities", "names")]


def indexed(folder, *contents, wikis=ENGLISH, workers=1, **options):
    folder.mkdir(exist_ok=True)
    dumps = [folder / f"{number}.json" for number in range(len(contents))]
    for path, content in zip(dumps, contents, strict=True):
        path.write_bytes(content)
    build.build_index(dumps, folder / "index", wikis, workers=workers, **options)
    return rows(folder / "index")


def test_a_wiki_keeps_its_pages_units_and_properties_and_names_what_they_mention(tmp_path):
    entities, names = indexed(tmp_path, DUMP)
    assert {key for key, _, statements in entities if statements} == {1, 2, 4, -36, -297}
    assert {key for key, _, statements in entities if not statements} == {3, 5}
    assert {scope for scope, _, _ in names} == {"enwiki", "label:en"}
    assert len(indexed(tmp_path / "all", DUMP, wikis={})[0]) == len(ENTITIES)


@pytest.mark.parametrize(
    "content",
    [
        gzip.compress(DUMP[:500]) + gzip.compress(DUMP[500:]),
        bz2.compress(DUMP),
        zstandard.compress(DUMP),
        DUMP[2:-2].replace(b",\n", b"\n"),
        b"\xef\xbb\xbf" + DUMP.replace(b"\n", b"\r\n\r\n"),
        b"[" + DUMP[2:-3] + b"]",
    ],
    ids=["gz", "bz2", "zst", "filtered", "windows", "tight"],
)
def test_every_form_gives_the_same_index(tmp_path, content):
    assert indexed(tmp_path / "a", content) == indexed(tmp_path / "b", DUMP)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (gzip.compress(MANY)[:-900], "cut short or damaged"),
        (bz2.compress(MANY)[:-900], "cut short or damaged"),
        (DUMP[:-40], "cut short or damaged .line 10"),
        (DUMP.replace(b'"id":"Q4"', b'"id":Q4'), "cut short or damaged .line 5"),
        (b"<mediawiki>\n", "line 1 of .* is no entity"),
        (b'{\n  "id": "Q1"\n}', "one entity on each line"),
        (b"[\n]\n", "holds no items"),
    ],
    ids=["gz", "bz2", "cut", "damaged", "xml", "pretty", "empty"],
)
def test_bad_input_is_named_and_leaves_nothing(tmp_path, content, cause):
    with pytest.raises(UnusableInputError, match=cause):
        indexed(tmp_path, content)
    assert [path.name for path in tmp_path.iterdir()] == ["0.json"]


def test_an_interrupted_index_goes_on_where_it_was(tmp_path, monkeypatch):
    whole = indexed(tmp_path / "whole", DUMP, MANY)
    monkeypatch.setattr(build, "BATCH_BYTES", 1)
    monkeypatch.setattr(build, "COMMIT_SECONDS", 0)
    sift, seen = build.Sieve.__call__, []

    def failing_once(sieve, batch):
        seen.append(batch)
        if len(seen) == 3:
            raise KeyboardInterrupt
        return sift(sieve, batch)

    monkeypatch.setattr(build.Sieve, "__call__", failing_once)
    with pytest.raises(KeyboardInterrupt):
        indexed(tmp_path, DUMP, MANY)
    assert not (tmp_path / "index").exists()
    assert indexed(tmp_path, DUMP, MANY) == whole
    assert b"".join(seen[:2] + seen[3:]) == DUMP + MANY


def test_the_command_works_on_two_cores_and_replaces_nothing_unasked(tmp_path):
    dump, index = tmp_path / "dump.json.gz", tmp_path / "wikidata.index"
    dump.write_bytes(gzip.compress(MANY * 12, 1))
    done = ctl("wikidata", dump, "-o", index, "--wiki", "enwiki", "--workers", 2)
    assert "of enwiki" in done.stdout, done.stderr
    assert rows(index) == indexed(tmp_path / "one", MANY * 12)
    other = ctl("wikidata", dump, "-o", index)
    assert (other.returncode, "--overwrite" in other.stderr) == (2, True)
