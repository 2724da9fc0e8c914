import sqlite3
from contextlib import closing

import pytest
from msgspec import Raw, Struct

from support.dumps import copy_run, ctl, make_run
from wikiparsed.errors import UnusableInputError
from wikiparsed.storage.row import Counts, Redirect, Row, seal
from wikiparsed.storage.store import Store
from wikiparsed.storage.store_writer import ConflictingRowError, StoreWriter
from wikiparsed.storage.verify import verify_run

PAGES = {
    "Coffee": "A {{kind}}.",
    "coffee table": "Furniture.",
    "Java": "#REDIRECT [[Coffee#Names]]",
    "Category:Drinks": "[[Category:Food]]",
    "Talk:Coffee": "Chat.",
    "Template:Kind": "#REDIRECT [[Template:Drink]]",
    "Template:Drink": "drink",
}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return make_run(tmp_path_factory.mktemp("store"), PAGES, pages_per_stream=3)


@pytest.fixture
def run(original, tmp_path):
    return copy_run(original, tmp_path / "run")


def tamper(run, script, *values):
    with closing(sqlite3.connect(run / "corpus.sqlite3")) as database, database:
        for (trigger,) in database.execute(
            "SELECT name FROM sqlite_schema WHERE type = 'trigger'"
        ).fetchall():
            database.execute(f"DROP TRIGGER IF EXISTS {trigger}")
        database.execute(script, values)


def test_every_page_is_accounted_for(original):
    class Named(Struct):
        title: str

    with Store(original) as store:
        assert store.complete and store.stream_ids() == [0, 1, 2]
        assert store.counts() == Counts(7, 2, 1, 0, 2, 2, 0, wikitext_bytes=38)
        row = store.row(0, Named)
        assert row.articles == [Named("Coffee"), Named("coffee table")]
        assert row.redirects == [Redirect(3, 0, "Java", "Coffee", "Names")]


def test_titles_lead_to_their_streams(original):
    with Store(original) as store:
        assert [store.locate(title) for title in ("Category:Drinks", "Java", "coffee")] == [
            (1, None),
            (0, "Coffee"),
            None,
        ]
        assert store.redirects_to("Coffee") == ["Java"]
        assert store.titles_near("COFF", 2) == ["Coffee", "coffee table", "Category:Drinks"]
        assert store.wiki().pages.definition("Template:Drink").text == "drink"


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE streams SET pages = 0",
        "DELETE FROM streams",
        "REPLACE INTO streams SELECT * FROM streams",
        "DELETE FROM info",
    ],
)
def test_the_store_is_immutable(run, change):
    with closing(sqlite3.connect(run / "corpus.sqlite3")) as database, pytest.raises(sqlite3.IntegrityError):
        database.execute(change)


def test_a_replay_is_harmless_and_another_row_is_refused(run):
    with Store(run) as store, closing(StoreWriter(run)) as writer:
        digest = store.digest()
        writer.add([seal(store.row(0, Raw))])
        with pytest.raises(ConflictingRowError, match="stream 1"):
            writer.add([seal(Row(3, Counts(), [], [], [])), seal(Row(1, Counts(), [], [], []))])
    verdict = verify_run(run, deep=True)
    assert verdict.ok and verdict.digest == digest


def test_any_changed_byte_of_a_row_is_found(run):
    with Store(run) as store:
        payload = store.sealed_row(1).payload
    for place in [*range(12), len(payload) // 2, len(payload) - 1]:
        changed = payload[:place] + bytes([payload[place] ^ 0x10]) + payload[place + 1 :]
        tamper(run, "UPDATE streams SET payload = ? WHERE stream_id = 1", changed)
        [problem] = verify_run(run).problems
        assert problem.startswith("stream 1 ")
    done = ctl("verify", run, "--json")
    assert done.returncode == 1 and '"ok":false' in done.stdout and "stream 1 " in done.stderr


@pytest.mark.parametrize(
    ("change", "deep"),
    [
        ("UPDATE streams SET articles = 9 WHERE stream_id = 1", False),
        ("UPDATE streams SET sha256 = 'x' || substr(sha256, 2) WHERE stream_id = 1", False),
        ("DELETE FROM streams WHERE stream_id = 1", False),
        ("UPDATE titles SET title = 'Tea' WHERE title = 'Category:Drinks'", True),
    ],
)
def test_other_damage_names_its_stream(run, change, deep):
    tamper(run, change)
    [problem] = verify_run(run, deep=deep).problems
    assert "stream 1" in problem


def test_a_store_that_is_cut_short_does_not_verify(run):
    store = run / "corpus.sqlite3"
    store.write_bytes(store.read_bytes()[:20_000])
    assert "damaged" in verify_run(run).problems[0]


def test_a_later_format_is_refused(run):
    tamper(run, "PRAGMA user_version = 99")
    with pytest.raises(UnusableInputError, match="upgrade"):
        Store(run)
