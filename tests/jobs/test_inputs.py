"""Every form of one dump gives the same pages, and what is no usable dump is refused by name."""

import bz2
import gzip
import io
import re
import tarfile
import textwrap
import unicodedata

import py7zr
import pytest
import zstandard

from support.dumps import (
    FOOTER,
    as_pages,
    dump_xml,
    header_xml,
    plan,
    streams_of,
    write_dump,
    write_multistream,
)
from wikiparsed.errors import UnusableInputError
from wikiparsed.storage.dump.containers import DamagedError
from wikiparsed.storage.dump.multistream import index_beside

PAGES = {f"Café {n}: a story": f"Line one of {n} & <b>more</b>.\n\n  Indented 咖啡." for n in range(230)} | {
    "Template:Box": "{{{1}}}",
    "Old name": "#REDIRECT [[Café 1: a story]]",
    "Module:Data.json": "{}",
}
XML = dump_xml(PAGES)


def saved(folder, content, name="dump.xml"):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / name


def assert_whole(streams):
    assert [len(stream) for stream in streams] == [100, 100, 33]
    assert [page for stream in streams for page in stream] == list(as_pages(PAGES))


def in_pieces(compress):
    data = XML.encode()
    return b"".join(compress(data[start : start + 9000]) for start in range(0, len(data), 9000))


def as_tar():
    archive, member = io.BytesIO(), tarfile.TarInfo("dump.xml")
    member.size = len(XML.encode())
    with tarfile.open(fileobj=archive, mode="w:gz") as tar:
        tar.addfile(member, io.BytesIO(XML.encode()))
    return archive.getvalue()


def as_7z(members):
    archive = io.BytesIO()
    with py7zr.SevenZipFile(archive, "w", filters=[{"id": py7zr.FILTER_LZMA2, "preset": 1}]) as seven:
        for name, text in members.items():
            seven.writestr(text, name)
    return archive.getvalue()


def with_texts(change):
    return re.sub(r'(?s)(?<="preserve">).*?(?=</text>)', lambda text: change(text[0]), XML)


def with_titles(change):
    return re.sub(r"<title>.*</title>", lambda title: change(title[0]), XML)


def a_page_for_each_revision():
    def old(page):
        return page.replace("2024-", "2020-").replace("Line one", "Draft")

    return re.sub(r"(?s)<page>.*?</page>", lambda page: old(page[0]) + page[0] + old(page[0]), XML)


FORMS = {
    "plain": lambda: XML,
    "bz2": lambda: bz2.compress(XML.encode()),
    "parallel bz2": lambda: in_pieces(bz2.compress),
    "gz": lambda: in_pieces(gzip.compress),
    "zst": lambda: in_pieces(zstandard.compress),
    "7z": lambda: as_7z({"wiki_pages_current": XML}),
    "7z with other files": lambda: as_7z({"titles.txt": "A", "history.xml": XML, "images.txt": "B"}),
    "crlf": lambda: XML.replace("\n", "\r\n"),
    "byte-order mark": lambda: XML.encode("utf-8-sig"),
    "utf-16": lambda: XML.encode("utf-16"),
    "utf-16, still declared utf-8": lambda: f'<?xml version="1.0" encoding="UTF-8"?>\n{XML}'.encode("utf-16"),
    "declared latin-1": lambda: f'<?xml version="1.0" encoding="ISO-8859-1"?>{XML}'.encode(
        "latin-1", "xmlcharrefreplace"
    ),
    "blank first line": lambda: f'\n<?xml version="1.0"?>\n<!-- saved -->\n{XML}',
    "one line": lambda: re.sub(r">\s+<", "><", XML),
    "re-indented": lambda: re.sub(r"<(title|id|ns|model)>([^<]*)<", "<\\1>\n\t\\2\n<", XML),
    "text on lines of its own": lambda: with_texts(lambda text: f"\n    {text}\n   "),
    "text indented as a block": lambda: with_texts(lambda text: f"\n{textwrap.indent(text, '    ')}\n   "),
    "underscores in titles": lambda: with_titles(lambda title: title.replace(" ", "_")),
    "decomposed titles": lambda: with_titles(lambda title: unicodedata.normalize("NFD", title)),
    "a page for each revision": a_page_for_each_revision,
    "schema 0.8": lambda: XML.replace("0.11", "0.8"),
    "no xmlns": lambda: re.sub(r' xmlns="[^"]*"', "", XML),
    "no siteinfo": lambda: re.sub(r"(?s)<siteinfo>.*</siteinfo>", "", XML),
    "no ns": lambda: re.sub(r"<ns>\d+</ns>", "", XML),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_streams_whatever_its_name(tmp_path, form):
    assert_whole(streams_of(tmp_path, saved(tmp_path, FORMS[form](), "mön dump.txt.gz")))


@pytest.mark.parametrize("index", ["beside", "plain", "named", "absent"])
def test_multistream_is_read_in_place(tmp_path, index):
    dump = write_multistream(tmp_path, PAGES)
    beside, named = index_beside(dump), None
    if index == "plain":
        beside.with_suffix("").write_bytes(bz2.decompress(beside.read_bytes()).replace(b"\n", b"\r\n"))
    if index == "named":
        named = saved(tmp_path, beside.read_bytes(), "offsets")
    if index != "beside":
        beside.unlink()
    assert_whole(streams_of(tmp_path, dump, index=named))
    assert not (tmp_path / "planned" / "streams.pack").exists()


def test_streams_that_are_laid_out_otherwise_are_repacked(tmp_path):
    dump = saved(tmp_path, in_pieces(bz2.compress))
    assert_whole(streams_of(tmp_path, dump, index=saved(tmp_path, "0:1:Café 0: a story\n", "index")))


def test_a_part_finds_its_index(tmp_path):
    index = saved(tmp_path, "x", "enwiki-20260601-pages-articles-multistream-index7.txt-p1p9.bz2")
    assert index_beside(tmp_path / "enwiki-20260601-pages-articles-multistream7.xml-p1p9.bz2") == index


def test_parts_are_put_in_page_order(tmp_path):
    listed = list(PAGES.items())
    first = write_multistream(tmp_path, dict(listed[:100]))
    second = write_dump(tmp_path / "a.xml", dict(listed[100:]), first_id=101)
    assert_whole(streams_of(tmp_path, second, first))


def test_parts_must_be_distinct_and_of_one_wiki(tmp_path):
    dump = write_dump(tmp_path / "a.xml", {"A": "a"})
    with pytest.raises(UnusableInputError, match="each part once"):
        plan(tmp_path, dump, dump)
    with pytest.raises(UnusableInputError, match="each part once"):
        plan(tmp_path, dump, saved(tmp_path, dump.read_bytes(), "copy.xml"))
    with pytest.raises(UnusableInputError, match="different wikis"):
        plan(tmp_path, dump, write_dump(tmp_path / "b.xml", {"B": "b"}, language="pt", first_id=2))


def revision(number, day, text):
    return f"<revision><id>{number}</id><timestamp>2020-01-0{day}T00:00:00Z</timestamp>{text}</revision>"


def test_the_newest_revision_wins_in_any_order(tmp_path):
    slot = "<content><role>extra</role><model>json</model><text>{}</text></content>"
    histories = [
        revision(1, 1, "<text>old</text>") + revision(2, 2, f"<text>new</text>{slot}"),
        revision(3, 2, "<text>new</text>") + revision(9, 1, "<text>imported later</text>"),
        revision(5, 1, "<text>libel</text>") + revision(6, 2, '<text deleted="deleted" />'),
        "",
    ]
    body = "".join(f"<page><title>P{n}</title><ns>0</ns>{h}</page>" for n, h in enumerate(histories))
    [pages] = streams_of(tmp_path, saved(tmp_path, header_xml() + body + FOOTER))
    assert [(page.revision, page.text) for page in pages] == [(2, "new"), (3, "new"), (6, ""), (0, "")]
    assert {page.model for page in pages} == {"wikitext"}


def test_a_page_that_recurs_anywhere_is_kept_once_at_its_newest(tmp_path):
    old = XML.replace("2024-", "2020-").replace("Line one", "Draft")
    in_order_of_time = old.removesuffix(FOOTER) + XML.removeprefix(header_xml())
    overlapping = write_dump(tmp_path / "part.xml", dict(list(PAGES.items())[200:]), first_id=201)
    streams = streams_of(tmp_path, saved(tmp_path, in_order_of_time), overlapping)
    assert all(streams) and [page for stream in streams for page in stream] == list(as_pages(PAGES))


def test_pages_without_ids_get_distinct_ones_in_any_part(tmp_path):
    def part(name, *titles):
        pages = "".join(f"<page><title>{title}</title></page>" for title in titles)
        return saved(tmp_path, f"<mediawiki>{pages}</mediawiki>", name)

    streams = streams_of(tmp_path, part("a.xml", "A", "B"), part("b.xml", "C"))
    ids = {page.page_id for stream in streams for page in stream}
    assert len(ids) == 3 and all(2**32 < page_id < 2**53 for page_id in ids)


def test_a_page_may_open_with_a_preformatted_line(tmp_path):
    [[page]] = streams_of(tmp_path, write_dump(tmp_path / "a.xml", {"A": "\n code"}))
    assert page.text == "\n code"


@pytest.mark.parametrize(
    ("name", "message"), [("-", "pipe"), ("https://example.org/a.xml", "wikiparsectl download")]
)
def test_what_is_no_file_is_named(tmp_path, name, message):
    with pytest.raises(UnusableInputError, match=message):
        plan(tmp_path, name)


def test_a_wrong_language_is_overridden(tmp_path):
    xml = dump_xml({"A": "a", "Predefinição:B": "b"}, namespaces={0: ""})
    dump = saved(tmp_path, re.sub(r"<ns>\d+</ns>", "", xml))
    [pages] = streams_of(tmp_path, dump, language="pt")
    assert [page.ns for page in pages] == [0, 10]
    assert plan(tmp_path, dump, language="pt")[1].site.language == "pt"
    with pytest.raises(UnusableInputError, match="--language pt, not off"):
        plan(tmp_path, dump)


def test_a_wikimedia_wiki_that_is_called_english_gets_its_own_language(tmp_path):
    dump = write_dump(tmp_path / "a.xml", {"A": "a"}, base="https://no.wikipedia.org/wiki/Forside")
    assert plan(tmp_path, dump)[1].site.language == "nb"


def test_namespaces_and_case_come_from_siteinfo(tmp_path):
    xml = dump_xml({"iPod": "x"}, language="pt", namespaces={0: "", 10: "Predefinição", 100: "Portal"})
    _, info = plan(
        tmp_path, saved(tmp_path, xml.replace('"0" case="first-letter"', '"0" case="case-sensitive"'))
    )
    assert (info.site.language, info.site.case_sensitive) == ("pt", {0})
    assert info.site.namespaces == {0: "", 10: "Predefinição", 100: "Portal"}


BOMB = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 10))
REFUSALS = {
    "7z archive of 2 XML files": lambda: as_7z({"a.xml": XML, "b.xml": XML}),
    "cut short or damaged .*7z": lambda: b"7z\xbc\xaf\x27\x1c" + bytes(100),
    "zip archive": lambda: b"PK\x03\x04" + bytes(100),
    "tar archive": as_tar,
    "HTML page": lambda: "<!DOCTYPE html>\n<html><body>429 Too Many Requests</body></html>",
    "is the index": lambda: bz2.compress(b"553:10:AccessibleComputing\n"),
    "is empty": lambda: "",
    "not a MediaWiki XML dump .it starts with '404 Not": lambda: "404 Not Found",
    "compressed twice": lambda: gzip.compress(bz2.compress(XML.encode())),
    "Git LFS pointer": lambda: "version https://git-lfs.github.com/spec/v1\n",
    "MediaWiki's API": lambda: '<?xml version="1.0"?><api batchcomplete=""><query/></api>',
    "exportnowrap": lambda: '{"batchcomplete":"","query":{"export":{"*":"<mediawiki>"}}}',
    "text before <mediawiki>": lambda: f"<br />\n<b>Warning</b>: in Export.php<br />\n{XML}",
    "no byte-order mark": lambda: XML.encode("utf-16-le"),
    "line 21 that are not UTF-8": lambda: XML.encode("cp1252", "replace"),
    "broken XML at line 29 .Entity 'nbsp'": lambda: XML.replace("one of", "one&nbsp;of"),
    "broken XML at line 29 .*Char value 11": lambda: XML.replace("one of", "one\vof"),
    "title of over 1,000": lambda: dump_xml({"A" * 1001: "a"}),
    "1,000,000 tags": lambda: header_xml() + "<page>" + "<a/>" * 1_100_000,
    "root element is <feed>": lambda: "<feed><doc/></feed>",
    "holds no pages": lambda: header_xml() + FOOTER,
    "wiki's logs": lambda: header_xml() + "<logitem><id>1</id></logitem>" + FOOTER,
    "stub dump": lambda: re.sub(r"<text .*</text>", '<text bytes="1" id="5" />', dump_xml({"A": "a"})),
    "DOCTYPE": lambda: f'<!DOCTYPE mediawiki [<!ENTITY e0 "x">{BOMB}]>' + XML.replace("one of", "&e9;"),
    "has a DOCTYPE": lambda: f'<!DOCTYPE mediawiki [<!ENTITY e0 "x">{BOMB}]><mediawiki a="&e9;"/>',
    "over 32 MiB": lambda: gzip.compress(dump_xml({"A": "a", "B": "b" * 35_000_000}).encode(), 1),
    "before </mediawiki>": lambda: XML.removesuffix(FOOTER),
    "not written &lt;": lambda: XML.replace("&lt;b&gt;more&lt;/b&gt;", "<b>more</b>"),
    "where a number should": lambda: XML.replace("<id>200</id>", "<id>two</id>"),
    "goes on after </mediawiki>, at line 3278": lambda: XML + XML,
}


@pytest.mark.parametrize("message", REFUSALS)
def test_refusal_names_the_cause(tmp_path, message):
    with pytest.raises(UnusableInputError, match=message):
        plan(tmp_path, saved(tmp_path, REFUSALS[message]()))
    assert not list((tmp_path / "planned").iterdir())


@pytest.mark.parametrize("form", ["plain", "bz2", "parallel bz2", "gz", "zst", "7z", "indexed", "scanned"])
def test_a_dump_cut_anywhere_is_refused(tmp_path, form):
    dump = saved(tmp_path, FORMS[form]()) if form in FORMS else write_multistream(tmp_path, PAGES)
    if form == "scanned":
        index_beside(dump).unlink()
    data = dump.read_bytes()
    stream_ends = [match.start() for match in re.finditer(rb"BZh9", data)][1:]
    for size in {*stream_ends, *range(len(data) // 7, len(data) - 20, len(data) // 7), len(data) - 14}:
        dump.write_bytes(data[:size])
        with pytest.raises(UnusableInputError, match="cut short"):
            plan(tmp_path, dump)


@pytest.mark.parametrize("form", ["indexed", "scanned", "bz2 in threads", "7z"])
def test_no_changed_byte_makes_the_corpus_quietly_smaller(tmp_path, form):
    pages = dict(list(PAGES.items())[:8])
    dump = write_multistream(tmp_path, pages, pages_per_stream=2)
    if form != "indexed":
        index_beside(dump).unlink()
    if form == "bz2 in threads":
        xml = dump_xml(pages).encode()
        dump.write_bytes(b"".join(bz2.compress(xml[at : at + 1000]) for at in range(0, len(xml), 1000)))
    if form == "7z":
        dump.write_bytes(as_7z({"dump.xml": dump_xml(pages)}))
    data = dump.read_bytes()
    headers = [match.start() + step for match in re.finditer(rb"BZh9", data) for step in (0, 3, 6)]
    for place in sorted({*headers, *range(0, len(data), 97)}):
        (folder := tmp_path / str(place)).mkdir()
        dump.write_bytes(data[:place] + bytes([data[place] ^ 0x10]) + data[place + 1 :])
        try:
            streams = streams_of(folder, dump, workers=2)
        except (UnusableInputError, DamagedError):
            continue
        assert [page for stream in streams for page in stream] == list(as_pages(pages))


def test_a_wrong_index_is_named(tmp_path):
    dump = write_multistream(tmp_path, PAGES, pages_per_stream=50)
    lines = bz2.decompress(index_beside(dump).read_bytes()).splitlines(keepends=True)
    other = index_beside(write_multistream(tmp_path / "other", PAGES, pages_per_stream=40))
    for index, message in [
        (other, "index of another dump"),
        (saved(tmp_path, b"".join(lines[:70]), "short"), "index .* is cut short"),
        (saved(tmp_path, other.read_bytes()[:-30], "cut"), "index .* is cut short"),
        (dump, "not OFFSET:PAGE_ID:TITLE"),
        (tmp_path / "absent", "cannot read"),
    ]:
        with pytest.raises(UnusableInputError, match=message):
            plan(tmp_path, dump, index=index)
    with pytest.raises(UnusableInputError, match="index of another dump"):
        plan(tmp_path, saved(tmp_path, XML), index=other)


def test_a_title_of_piled_up_marks_is_refused_without_sorting_them(tmp_path):
    """Sorted, these would take hours."""
    title = "a" + "\u0301" * 2_000_000 + "\u0316" * 2_000_000
    with pytest.raises(UnusableInputError, match="a title of over"):
        streams_of(tmp_path, write_dump(tmp_path / "marks.xml", {title: "a"}))
