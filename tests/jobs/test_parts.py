"""A dump of several files: what is missing is said, and what is there twice is taken once."""

import json
import random
import tracemalloc

import pytest

from support.dumps import ctl, plan, streams_of, write_dump, write_multistream
from wikiparsed import open_run
from wikiparsed.errors import UnusableInputError
from wikiparsed.parser.page import Page
from wikiparsed.storage.dump.multistream import index_beside
from wikiparsed.storage.dump.parts import check_parts, dump_files, read_checksums

EXPORT = [f"enwiki-2026-06-01-{pages}.xml.bz2" for pages in ("p1p90", "p95p200", "p201r1r9", "p202p1000")]
OLDER = [
    f"enwiki-20260601-pages-articles-multistream{n}.bz2"
    for n in ("9.xml-p1p9", "10.xml-p10p19", "10.xml-p20p29")
]
LAST_MONTH = "enwiki-2026-05-01-p95p180.xml.bz2"
DAILY = "enwiki-20260602-pages-meta-hist-incr.xml.bz2"


def list_in(folder, names, listing="SHA256SUMS"):
    (folder / listing).write_text("".join(f"{'0' * 64}  {name}\n" for name in names))


def pick(names, *positions):
    return [names[position] for position in positions]


@pytest.mark.parametrize(
    ("given", "listed", "said"),
    [
        (EXPORT, EXPORT, ""),
        ([name.removesuffix(".bz2") for name in EXPORT], EXPORT, ""),
        ([*EXPORT, LAST_MONTH, DAILY], EXPORT, ""),
        (OLDER, OLDER, ""),
        (["enwiki-20260601-pages-articles.xml.bz2", *pick(OLDER, 0, 2)], None, ""),
        (["mine.xml"], EXPORT, ""),
        (EXPORT[:2], EXPORT, "Not the whole wiki: only 2 of its dump's 4 parts."),
        ([EXPORT[1], "mine.xml"], EXPORT, "Not the whole wiki: only 1 of its dump's 4 parts."),
        (EXPORT, None, "Perhaps not the whole wiki: only pages 1 to 1000, and no file of checksums"),
        (OLDER[1:], EXPORT, "Perhaps not the whole wiki: only pages 10 to 29"),
        (OLDER[:1], None, "Not the whole wiki: only pages 1 to 9."),
        ([DAILY], None, "Not the whole wiki: only pages that changed"),
    ],
)
def test_some_parts_alone_are_not_called_the_whole_wiki(tmp_path, given, listed, said):
    if listed:
        list_in(tmp_path, listed[::-1])
    found = check_parts([tmp_path / name for name in given[::-1]])
    assert found.startswith(said) and bool(found) == bool(said)


@pytest.mark.parametrize(
    ("given", "listed", "message"),
    [
        (pick(OLDER, 0, 2), None, "missing between .* with the pages 10 to 19"),
        (pick(EXPORT, 0, 2, 3), None, "with the pages 91 to 200"),
        (pick(EXPORT, 0, 1, 3), EXPORT, "p201r1r9.xml.bz2 is missing, which SHA256SUMS lists"),
        ([*pick(EXPORT, 0, 2, 3), LAST_MONTH], EXPORT, "p95p200.xml.bz2 is missing"),
        (EXPORT, [], "SHA256SUMS has no lines"),
    ],
)
def test_a_gap_is_refused(tmp_path, given, listed, message):
    if listed is not None:
        list_in(tmp_path, listed)
    with pytest.raises(UnusableInputError, match=message):
        check_parts([tmp_path / name for name in given])


def test_checksums_are_read_as_people_save_them():
    saved = f"\ufeff{'A' * 64} *a.xml\r\n\n# b\n {'b' * 40}\t./b.xml \r{'c' * 32}  c.xml".encode()
    assert read_checksums(saved) == {"a.xml": "a" * 64, "b.xml": "b" * 40, "c.xml": "c" * 32}


def test_a_folder_stands_for_its_dump_files_and_must_have_all_of_them(tmp_path):
    folder = tmp_path / "enwiki" / "2026-06-01" / "xml" / "bzip2"
    folder.mkdir(parents=True)
    with pytest.raises(UnusableInputError, match="holds no file named as a dump"):
        dump_files([str(folder)])
    beside = ["_SUCCESS", "index.html", "enwiki-20260601-page_props.sql.gz", f"._{EXPORT[0]}"]
    for name in [*EXPORT, *beside, "enwiki-20260601-pages-articles-multistream-index.txt.bz2"]:
        (folder / name).touch()
    list_in(folder, [*EXPORT, LAST_MONTH])
    assert (
        dump_files([str(folder)]) == dump_files([str(tmp_path)]) == sorted(folder / name for name in EXPORT)
    )
    partial = (folder / EXPORT[3]).rename(folder / f"{EXPORT[3]}.part")
    with pytest.raises(UnusableInputError, match="unfinished download"):
        dump_files([str(folder)])
    partial.unlink()
    with pytest.raises(UnusableInputError, match=f"lacks {EXPORT[3]}"):
        dump_files([str(folder)])


def page(page_id, title, day=1, text=None):
    return Page(
        title,
        text or f"{title} on day {day}.",
        0,
        page_id,
        day * 1000 + page_id,
        f"2026-06-{day:02}T00:00:00Z",
    )


def numbered(pages):
    return dict(enumerate(pages))


MONTH = [page(n, f"Page {n}") for n in range(1, 10)]
SECOND = [page(1, "Page 1", 2), page(4, "Page 4", 2), page(5, "Moved", 2), page(6, "Page 6", 2)]
# Page 7 was deleted and written anew, and an old revision of page 8 was imported.
THIRD = [
    page(1, "Page 1", 3),
    Page("Page 8", "Old.", 0, 8, 9999, "2003-01-01T00:00:00Z"),
    page(10, "Page 7", 3),
]
CURRENT = sorted([THIRD[0], *MONTH[1:3], *SECOND[1:], *MONTH[7:], THIRD[2]], key=lambda page: page.page_id)


def by_id(streams):
    return sorted((page for stream in streams for page in stream), key=lambda page: page.page_id)


@pytest.mark.parametrize("month", ["indexed", "scanned", "repacked"])
@pytest.mark.parametrize("day", ["multistream", "repacked"])
def test_the_newest_revision_wins_in_any_mix_of_files(tmp_path, month, day):
    files = [
        write_dump(tmp_path / "month.xml", numbered(MONTH))
        if month == "repacked"
        else write_multistream(tmp_path, numbered(MONTH), 3),
        write_dump(tmp_path / "second.xml", numbered(SECOND))
        if day == "repacked"
        else write_multistream(tmp_path / "second", numbered(SECOND), 2),
        write_dump(tmp_path / "third.xml", numbered(THIRD)),
        write_dump(tmp_path / "quiet day.xml", {}),
    ]
    if month == "scanned":
        index_beside(files[0]).unlink()
    streams = streams_of(tmp_path, *files, workers=2)
    assert all(streams) and by_id(streams) == CURRENT
    assert streams_of(tmp_path / "reversed", *files[::-1]) == streams
    assert plan(tmp_path, *files)[1].superseded == 7


def test_parts_that_share_one_page_and_an_index_that_shows_one_twice(tmp_path):
    first = write_multistream(tmp_path / "a", numbered(MONTH[:5]), 2)
    second = write_multistream(tmp_path / "b", numbered([SECOND[2], *MONTH[5:]]), 2)
    expected = [*MONTH[:4], SECOND[2], *MONTH[5:]]
    assert by_id(streams_of(tmp_path / "a", first, second)) == expected
    twice = write_multistream(tmp_path, numbered([*MONTH[:5], SECOND[2], *MONTH[5:]]), 1)
    assert by_id(streams_of(tmp_path, twice)) == expected


def test_two_pages_that_were_given_one_id_are_refused(tmp_path):
    with pytest.raises(UnusableInputError, match="gives the id 1 to both 'A' and 'B'"):
        plan(tmp_path, write_dump(tmp_path / "a.xml", numbered([page(1, "A"), page(1, "B")])))


def test_pages_out_of_order_cost_no_memory(tmp_path):
    def peak(count):
        pages = [
            page(n, f"Page {n}", text="x" * 1000) for n in random.Random(1).sample(range(1, count + 1), count)
        ]
        dump = write_dump(tmp_path / f"{count}.xml", numbered(pages))
        tracemalloc.start()
        plan(tmp_path / str(count), dump)
        highest = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return highest

    peak(1)
    assert peak(5000) - peak(1000) < 4000 * 50


def test_the_summary_and_the_card_tell_of_a_trial_with_a_day_of_changes(tmp_path):
    part = write_multistream(tmp_path, numbered(MONTH), 3).rename(tmp_path / OLDER[0])
    list_in(tmp_path, OLDER, "enwiki-20260601-sha1sums.txt")
    daily, run = write_dump(tmp_path / DAILY, numbered(SECOND)), tmp_path / "run"
    done = ctl("run", part, daily, "-o", run, "--workers", 1, "--min-free-gib", 0)
    assert done.returncode == 0, done.stderr
    said = "Not the whole wiki: only 1 of its dump's 3 parts."
    assert said in done.stdout and "left out  4 pages" in done.stdout and "9 articles" in done.stdout
    assert said in (run / "release" / "README.md").read_text()
    assert json.loads(ctl("status", run, "--json").stdout)["not_whole"] == said
    with open_run(run) as opened:
        assert not opened.wiki.pages.exists("Page 5")
        assert opened.article("Page 4").text == "Page 4 on day 2."
