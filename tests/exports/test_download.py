import bz2
import random
import socket
import threading
import time
from email.utils import formatdate
from types import SimpleNamespace

import pytest

from support.dumps import ctl, dump_xml
from support.mirrors import DumpMirror
from support.servers import Reply, serving
from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.ops.download import download
from wikiparsed.ops.mirror import Mirror
from wikiparsed.storage.dump.parts import check_parts, dump_files

CONTENT = random.Random(1).randbytes(900_000)
DUMP = "ptwiki-20260601-pages-articles-multistream.xml.bz2"
INDEX = "ptwiki-20260601-pages-articles-multistream-index.txt.bz2"
PARTS = {f"ptwiki-2026-07-01-p{n}p{n + 1}.xml.bz2": CONTENT[n:] for n in range(1, 13, 2)}
EXPORT = "/other/mediawiki_content_current/ptwiki/2026-07-01/xml/bzip2/"
ADDRESS = f"/ptwiki/20260601/{DUMP}"


@pytest.fixture
def mirror(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving(DumpMirror()) as site:
        site.add("ptwiki", "20260520", {"old.xml.bz2": b"old"})
        site.add("ptwiki", "20260601", {DUMP: CONTENT, INDEX: b"index"})
        site.add("ptwiki", "20260620", {"new.xml.bz2": b"new"}, status="in-progress")
        yield site


@pytest.fixture
def waits(monkeypatch):
    asked = []
    monkeypatch.setattr("wikiparsed.ops.mirror.time", SimpleNamespace(sleep=asked.append))
    return asked


@pytest.fixture
def fetch(mirror, tmp_path):
    return lambda wiki="ptwiki", date=None, **options: download(
        wiki, date, Mirror(mirror.url), tmp_path, lambda *_: None, **options
    )


def ranges(mirror):
    return [request.headers.get("range") for request in mirror.requests if request.path == ADDRESS]


def test_the_command_takes_the_newest_finished_dump_and_waits_as_asked(mirror, tmp_path):
    mirror.faults[ADDRESS] = [lambda _: Reply(429, headers=[("Retry-After", "1")])]
    done = ctl("download", "pt", "--mirror", mirror.url + "/", "--contact", "me@example.org", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, f"{DUMP}\n"), done.stderr
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {DUMP: CONTENT, INDEX: b"index"}
    refused, served = (request.time for request in mirror.requests if request.path == ADDRESS)
    assert served - refused >= 1
    for request in mirror.requests:
        assert request.headers["user-agent"].startswith("wikiparsed/")
        assert "(me@example.org)" in request.headers["user-agent"]


@pytest.mark.parametrize("date", ["20260520", "2026-05-20"])
def test_a_date_is_honoured(fetch, date):
    assert [path.name for path in fetch(date=date)] == ["old.xml.bz2"]


@pytest.mark.parametrize(
    ("wiki", "date", "message"),
    [
        ("ptwiki", "20260620", "no finished dump of ptwiki for 20260620; it lists 20260620, 20260601"),
        ("ptwiki", "June", "write it as 20260601"),
        ("ptwiki", "20261301", "write it as 20260601"),
        ("xxwiki", None, "no wiki named xxwiki"),
        ("../etc", None, "no wiki's name"),
    ],
)
def test_what_cannot_be_had_is_named(fetch, wiki, date, message):
    with pytest.raises(WikiparsedError, match=message):
        fetch(wiki, date)


@pytest.mark.parametrize(
    ("code", "database"),
    [
        ("nb", "nowiki"),
        ("yue", "zh_yuewiki"),
        ("be-tarask", "be_x_oldwiki"),
        ("tok", "tokwiki"),
        ("zh_min_nan", "zh_min_nanwiki"),
        ("EN", "enwiki"),
        ("simple", "simplewiki"),
        ("qqq", "qqqwiki"),
        ("enwiktionary", "enwiktionary"),
    ],
)
def test_a_code_names_its_wikipedias_database(mirror, fetch, code, database):
    mirror.add(database, "20260601", {"right.xml.bz2": b"x"})
    assert fetch(code)[0].name == "right.xml.bz2"


def test_a_large_wiki_comes_joined_or_else_in_parts(mirror, fetch):
    parts = {f"en-multistream{n}.xml-p{n}p{n}.bz2": b"part" for n in (10, 2)}
    mirror.add("enwiki", "20260601", parts | {"en-multistream-index2.txt-p2p2.bz2": b"index"})
    whole = {"en-multistream.xml.bz2": b"whole"}
    mirror.add("enwiki", "20260601", whole, job="articlesmultistreamdumprecombine", status="waiting")
    assert [path.name for path in fetch("enwiki")] == list(parts)[::-1]
    assert check_parts(fetch("enwiki")) == ""
    mirror.add("enwiki", "20260601", whole, job="articlesmultistreamdumprecombine")
    assert [path.name for path in fetch("enwiki")] == list(whole)


def test_dropped_connections_resume_for_as_long_as_they_bring_bytes(mirror, fetch, waits):
    mirror.faults[ADDRESS] = [lambda reply: reply._replace(cut_after=1000)] * 8
    assert fetch()[0].read_bytes() == CONTENT
    assert ranges(mirror) == [None, *(f"bytes={n}000-" for n in range(1, 9))]


def test_an_earlier_attempt_is_resumed_and_a_whole_file_is_not_fetched_again(mirror, fetch, tmp_path):
    (tmp_path / f"{DUMP}.part").write_bytes(CONTENT[:1234])
    assert fetch() == fetch() == [tmp_path / DUMP]
    assert ranges(mirror) == ["bytes=1234-"]
    assert (tmp_path / DUMP).read_bytes() == CONTENT


@pytest.mark.parametrize("left", [b"wrong", CONTENT + b"more"], ids=["wrong", "too long"])
def test_a_spoilt_earlier_attempt_starts_afresh(fetch, tmp_path, left):
    (tmp_path / f"{DUMP}.part").write_bytes(left)
    assert fetch()[0].read_bytes() == CONTENT


def test_a_server_without_ranges_starts_from_the_top(mirror, fetch, tmp_path):
    (tmp_path / f"{DUMP}.part").write_bytes(CONTENT[:1234])
    mirror.faults[ADDRESS] = [lambda _: Reply(200, CONTENT)]
    assert fetch()[0].read_bytes() == CONTENT
    assert len(ranges(mirror)) == 1


def test_a_wrong_checksum_leaves_no_file(mirror, fetch, tmp_path):
    mirror.files[ADDRESS] = CONTENT[:-1] + b"?"
    with pytest.raises(WikiparsedError, match="does not match its published checksum"):
        fetch()
    assert {path.name for path in tmp_path.iterdir()} <= {INDEX}


def test_another_file_of_the_same_name_is_kept(fetch, tmp_path):
    (tmp_path / DUMP).write_text("mine")
    with pytest.raises(UnusableInputError, match="move it away"):
        fetch()
    assert (tmp_path / DUMP).read_text() == "mine"


def test_a_listed_name_cannot_leave_the_folder(mirror, fetch):
    mirror.add("ptwiki", "20260701", {"../outside.xml.bz2": b"x"})
    mirror.add_export("ptwiki", "2026-07-01", {"../outside.xml.bz2": b"x"})
    for source in ("export", "multistream"):
        with pytest.raises(WikiparsedError, match="lists a file named"):
            fetch(source=source)


def test_retry_after_may_be_a_date(mirror, fetch, waits):
    later = formatdate(time.time() + 120, usegmt=True)
    mirror.faults["/ptwiki/"] = [lambda _: Reply(503, headers=[("Retry-After", later)])]
    fetch()
    assert waits == [pytest.approx(120, abs=10)]


@pytest.mark.parametrize(
    ("reply", "message", "attempts"),
    [
        (Reply(503), "HTTP 503.*repeat the command later", 96),
        (Reply(429, headers=[("Retry-After", "7200")]), "in 7200 s", 1),
        (Reply(403), "--contact", 1),
    ],
)
def test_a_refusing_server_is_not_hammered(mirror, fetch, waits, reply, message, attempts):
    mirror.faults[ADDRESS] = [lambda _: reply] * 200
    with pytest.raises(WikiparsedError, match=message):
        fetch()
    assert len(ranges(mirror)) == attempts


def test_a_page_in_place_of_the_status_is_named(mirror, fetch):
    mirror.faults["/ptwiki/20260620/dumpstatus.json"] = [lambda _: Reply(200, b"<html>Sign in</html>")]
    with pytest.raises(WikiparsedError, match="is no dump status"):
        fetch()


def test_a_dump_larger_than_the_disk_is_refused_at_once(mirror, fetch):
    mirror.jobs["/ptwiki/20260601/"]["articlesmultistreamdump"]["files"][DUMP]["size"] = 10**18
    with pytest.raises(WikiparsedError, match="make room"):
        fetch()
    assert not ranges(mirror)


def test_the_newest_complete_dump_of_either_kind_is_taken(mirror, fetch):
    def first(**options):
        return fetch(**options)[0].name

    mirror.add_export("ptwiki", "2026-06-01", {"june.xml.bz2": b"june"})
    mirror.add_export("ptwiki", "2026-08-01", {"august.xml.bz2": b"august"}, complete=False)
    assert (first(), first(source="export")) == (DUMP, "june.xml.bz2")
    mirror.add_export("ptwiki", "2026-07-01", dict(sorted(PARTS.items())))
    assert [(path.name, path.read_bytes()) for path in fetch()] == list(PARTS.items())
    assert (first(source="multistream"), first(date="20260601", source="export")) == (DUMP, "june.xml.bz2")
    mirror.add_export("newwiki", "2026-07-01", {"new.xml.bz2": b"new"})
    assert first(wiki="newwiki") == "new.xml.bz2"


def test_a_downloaded_export_runs_as_it_lies(mirror, tmp_path):
    parts = {
        "enwiki-2025-01-01-p1p2.xml.bz2": dump_xml({"A": "A {{kind}}.", "Talk:A": "Chat."}),
        "enwiki-2025-01-01-p7p7.xml.bz2": dump_xml({"Template:Kind": "town"}, first_id=7),
    }
    mirror.add_export(
        "enwiki", "2025-01-01", {name: bz2.compress(xml.encode()) for name, xml in parts.items()}
    )
    done = ctl("download", "en", "--mirror", mirror.url, "-o", tmp_path / "dumps")
    assert done.returncode == 0 and "newest complete dump here is of 2025-01-01" in done.stderr
    done = ctl("run", tmp_path / "dumps", "-o", tmp_path / "run", "--no-release", "--min-free-gib", 0)
    assert done.returncode == 0 and "3 seen: 1 articles" in done.stdout and "whole" not in done.stdout


def test_an_export_that_stopped_half_way_is_not_run_and_resumes(mirror, fetch, tmp_path):
    mine = f"{'0' * 64}  my own file"
    (tmp_path / "SHA256SUMS").write_text(mine)
    mirror.add_export("ptwiki", "2026-07-01", PARTS)
    mirror.faults[EXPORT + list(PARTS)[2]] = [lambda reply: reply, lambda _: Reply(200, b"spoilt")]
    with pytest.raises(WikiparsedError, match="does not match"):
        fetch(connections=1)
    with pytest.raises(UnusableInputError, match="lacks ptwiki-2026-07-01-p5p6"):
        dump_files([str(tmp_path)])
    assert sorted(fetch()) == dump_files([str(tmp_path)])
    lines = (tmp_path / "SHA256SUMS").read_text().splitlines()
    assert (lines[0], len(lines)) == (mine, 7)


def test_a_server_that_tells_no_sizes_will_do(mirror, fetch):
    mirror.add_export("ptwiki", "2026-07-01", PARTS)
    for name in PARTS:
        mirror.faults[EXPORT + name] = [lambda _: Reply(501), lambda reply: reply._replace(cut_after=1000)]
    assert [path.read_bytes() for path in fetch()] == list(PARTS.values())


def test_three_files_come_at_a_time(mirror, fetch):
    mirror.add_export("ptwiki", "2026-07-01", PARTS)
    together, slots = threading.Barrier(3, timeout=20), threading.Semaphore(3)

    def serve(reply):
        if not slots.acquire(blocking=False):
            return Reply(403)
        together.wait()
        time.sleep(0.05)
        slots.release()
        return reply

    for name in PARTS:
        mirror.faults[EXPORT + name] = [lambda reply: reply, serve]
    assert len(fetch()) == 6 and not together.broken


@pytest.mark.parametrize("outage", [Reply(503), Reply(200, CONTENT, cut_after=0)], ids=["busy", "dropping"])
def test_an_outage_of_an_hour_is_sat_out(mirror, fetch, waits, outage):
    mirror.faults[ADDRESS] = [lambda reply: outage if sum(waits) < 3600 else reply] * 200
    assert fetch()[0].read_bytes() == CONTENT
    assert sum(waits) >= 3600 and max(waits) <= 60


def test_a_server_that_has_never_answered_is_not_waited_for(waits, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(WikiparsedError, match="Connection refused"):
            download("pt", None, Mirror(f"http://127.0.0.1:{closed.getsockname()[1]}"), tmp_path, print)
    assert sum(waits) < 10


def test_page_props_come_from_the_nearest_older_dump(mirror, fetch, tmp_path):
    with pytest.raises(WikiparsedError, match="no finished page_props"):
        fetch(page_props=True)
    mirror.add_export("ptwiki", "2026-07-01", PARTS)
    for day, status in [("20260520", "done"), ("20260601", "done"), ("20260620", "waiting")]:
        mirror.add("ptwiki", day, {f"ptwiki-{day}-page_props.sql.gz": b"x"}, "pagepropstable", status)
    assert [path.name for path in fetch(page_props=True)] == list(PARTS)
    assert [path.name for path in tmp_path.glob("*.gz")] == ["ptwiki-20260601-page_props.sql.gz"]
