"""Small dumps and finished runs, built from a dict of pages.

A key is a full title, whose prefix gives the namespace. A value is wikitext, or a `Page` for full control.
Page ids count from 1 in the dict's order.
"""

import bz2
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

from wikiparsed.actors.job import Job, load_plan, prepare
from wikiparsed.parser.page import Page
from wikiparsed.storage.dump.streams import read_stream
from wikiparsed.storage.info import Options

NAMESPACES = {
    0: "",
    1: "Talk",
    2: "User",
    4: "Wikipedia",
    6: "File",
    8: "MediaWiki",
    10: "Template",
    12: "Help",
    14: "Category",
    828: "Module",
}
SCHEMA = "http://www.mediawiki.org/xml/export-0.11/"
FOOTER = "</mediawiki>\n"


def header_xml(language="en", namespaces=None, base=None):
    names = "".join(
        f'      <namespace key="{key}" case="first-letter">{escape(name)}</namespace>\n'
        for key, name in (namespaces or NAMESPACES).items()
    )
    return f"""<mediawiki xmlns="{SCHEMA}" version="0.11" xml:lang="{language}">
  <siteinfo>
    <sitename>Wikipedia</sitename>
    <dbname>{language}wiki</dbname>
    <base>{base or f"https://{language}.wikipedia.org/wiki/Main_Page"}</base>
    <case>first-letter</case>
    <namespaces>
{names}    </namespaces>
  </siteinfo>
"""


def page_xml(page):
    redirect = f"    <redirect title={quoteattr(page.redirect)} />\n" if page.redirect else ""
    return f"""  <page>
    <title>{escape(page.title)}</title>
    <ns>{page.ns}</ns>
    <id>{page.page_id}</id>
{redirect}    <revision>
      <id>{page.revision}</id>
      <timestamp>{page.timestamp}</timestamp>
      <contributor><username>Editor</username><id>7</id></contributor>
      <model>{page.model}</model>
      <text xml:space="preserve">{escape(page.text)}</text>
    </revision>
  </page>
"""


def as_pages(pages, namespaces=None, first_id=1):
    numbers = {name: key for key, name in (namespaces or NAMESPACES).items()}
    for page_id, (title, text) in enumerate(pages.items(), start=first_id):
        if isinstance(text, Page):
            yield text
            continue
        ns = numbers.get(title.partition(":")[0], 0) if ":" in title else 0
        model = "wikitext" if ns != 828 else "json" if title.endswith(".json") else "Scribunto"
        redirect = re.match(r"#REDIRECT\s*\[\[:?([^\]#|]*)", text, re.IGNORECASE)
        yield Page(
            title, text, ns, page_id, 1000 + page_id, "2024-05-06T07:08:09Z", model, redirect and redirect[1]
        )


def dump_xml(pages, language="en", namespaces=None, base=None, first_id=1):
    body = "".join(map(page_xml, as_pages(pages, namespaces, first_id)))
    return header_xml(language, namespaces, base) + body + FOOTER


def write_dump(path, pages, **site):
    """Plain XML at `path`."""
    Path(path).write_text(dump_xml(pages, **site), encoding="utf-8")
    return Path(path)


def write_multistream(folder, pages, pages_per_stream=100, language="en", namespaces=None, base=None):
    """A multistream dump in `folder`, with its index beside it. Returns the dump's path."""
    Path(folder).mkdir(parents=True, exist_ok=True)
    path = Path(folder, "test-multistream.xml.bz2")
    listed, index = list(as_pages(pages, namespaces)), []
    with path.open("wb") as dump:
        dump.write(bz2.compress(header_xml(language, namespaces, base).encode()))
        for start in range(0, len(listed), pages_per_stream):
            stream = listed[start : start + pages_per_stream]
            index += [f"{dump.tell()}:{page.page_id}:{page.title}\n" for page in stream]
            dump.write(bz2.compress("".join(map(page_xml, stream)).encode()))
        dump.write(bz2.compress(FOOTER.encode()))
    Path(folder, "test-multistream-index.txt.bz2").write_bytes(bz2.compress("".join(index).encode()))
    return path


def plan(folder, *dumps, index=None, workers=1, report=lambda *_: None, **options):
    """Plan a run at `folder/planned`. Returns that and its `StoreInfo`."""
    run = folder / "planned"
    run.mkdir(parents=True, exist_ok=True)
    job = Job(list(map(str, dumps)), str(run), index and str(index), Options(**options), min_free_gib=0)
    return run, prepare(job, report, workers)


def streams_of(folder, *dumps, **options):
    """The pages that a run would be given."""
    run, info = plan(folder, *dumps, **options)
    planned = load_plan(run)
    return [
        read_stream(planned.read(run, n), info.site, planned.extents[n].wanted) for n in range(info.streams)
    ]


CTL = [sys.executable, "-P", "-m", "wikiparsed.ops.cli"]


def ctl(*arguments, **run_options):
    """Run `wikiparsectl` as a user does, and return the finished process with its output as text."""
    return subprocess.run([*CTL, *map(str, arguments)], capture_output=True, text=True, **run_options)


def copy_run(run, to, *left_out):
    """Of a finished run. Its -shm and -wal files vanish whenever a test's `Wiki` is collected."""
    return shutil.copytree(run, to, ignore=shutil.ignore_patterns("*-shm", "*-wal", *left_out))


def make_run(folder, pages, *options, pages_per_stream=100, **site):
    """A finished run with no release, at `folder/run`. `options` go to `wikiparsectl run`."""
    dump, run = write_multistream(folder, pages, pages_per_stream, **site), Path(folder, "run")
    done = ctl("run", dump, "-o", run, "--no-release", "--workers", 1, "--min-free-gib", 0, *options)
    assert done.returncode == 0, done.stderr
    return run
