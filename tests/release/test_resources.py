"""The release within the host's memory and disk."""

import shutil

import duckdb
import pytest

from wikiparsed.errors import WikiparsedError
from wikiparsed.storage.release import NoRoomError, build_release, pieces
from wikiparsed.storage.release.database import bounded_database, memory_bytes


@pytest.mark.parametrize("key", ["number", "name"])
def test_pieces_are_small_ordered_and_hold_each_row_once(key, monkeypatch):
    monkeypatch.setattr(pieces, "_MOST_ROWS", 1_000)
    database = duckdb.connect()
    database.execute(
        "CREATE TABLE t AS SELECT range AS number, '''' || md5(range::TEXT) AS name FROM range(9000)"
    )
    queries = pieces.in_pieces(database, f"SELECT {key} FROM {{t}} ORDER BY 1", key)
    found = [database.execute(sql).fetchall() for sql in queries]
    assert [row for piece in found for row in piece] == database.execute(
        f"SELECT {key} FROM t ORDER BY 1"
    ).fetchall()
    assert max(map(len, found)) < 2_000


def test_a_lack_of_memory_is_not_blamed_on_the_disk(tmp_path):
    with (
        pytest.raises(WikiparsedError, match=r"more than 16 MiB of memory.*--memory-mib"),
        bounded_database(tmp_path, 1, memory_mib=16) as database,
    ):
        assert memory_bytes(database) == 16 << 20
        database.execute("SELECT list(range) FROM range(100000000)").fetchall()


def test_a_release_that_cannot_fit_is_refused_before_any_work(run, tmp_path, monkeypatch):
    free = (run / "corpus.sqlite3").stat().st_size
    monkeypatch.setattr(shutil, "disk_usage", lambda _, real=shutil.disk_usage: real("/")._replace(free=free))
    shares = []
    with pytest.raises(NoRoomError, match="needs about"):
        build_release(run, tmp_path / "out", progress=shares.append)
    assert shares == [] and list(tmp_path.iterdir()) == []


def test_progress_rises_to_one(run, tmp_path):
    shares = []
    build_release(run, tmp_path / "out", progress=shares.append)
    assert shares == sorted(shares) and 0 < shares[0] < shares[-1] == 1
