"""Built-ins beside the real templates of a sample dump, which MediaWiki itself renders."""

import bz2
import json
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from lxml import etree, html

from support.shared import DUMPS, SHARED, needs_shared
from wikiparsed import parse_article

# The dump is of 2015. Left out is what Wikipedia has changed since: the colon after a pronunciation's
# label, the comma before the last of three pages, and "in" before a language's name.
CALLS = [
    "{{age|1900|2|28|1999|2|27}}",
    "{{age|1900|2|28|1999|2|28}}",
    "{{abbr|UN|United Nations}}",
    "{{trim| a }}",
    "{{IPAc-en|'|r|I|v|@r}}",
    "{{IPAc-en|,|tS|aI|n|@|'|t|aU|n}}",
    "{{IPAc-en|T|I|N|k|_|D|E|m|,_|dZ|OI|Z|oU|V|Q|U|u:|A:|O:}}",
    "{{IPAc-en|S|i:|eI|ae|g|y}}",
    "{{main|A}}",
    "{{main|A|B#c|l1=E}}",
    "{{further|A|B}}",
    "{{about|a|b|C|d|E}}",
    "{{about||b|C|and|D}}",
    "{{redirect|A|b|C}}",
    "{{hatnote|See [[A]].}}",
]


def plain(text):
    return " ".join(unicodedata.normalize("NFKC", text).split())


def rendered(folder):
    root = etree.fromstring(bz2.decompress((DUMPS / "enwiki-lua.xml.bz2").read_bytes()))
    articles = [page for page in root.iterfind("{*}page") if page.findtext("{*}ns") == "0"]
    for page in articles[1:]:
        root.remove(page)
    articles[0].find(".//{*}text").text = "\n".join(f'<div class="call">{call}</div>' for call in CALLS)
    (folder / "dump.xml").write_bytes(etree.tostring(root, encoding="utf-8"))
    tool = [sys.executable, SHARED / "tools" / "mediawiki.py", folder / "dump.xml"]
    page = json.loads(subprocess.run(tool, capture_output=True, check=True).stdout.splitlines()[0])
    return [plain(call.text_content()) for call in html.fromstring(page["html"]).find_class("call")]


def ours(call):
    """Hatnotes are not in the text view, but an infobox field holds the text of anything."""
    return plain(parse_article(f"{{{{Infobox x|field={call}}}}}").infoboxes[0].fields.get("field", ""))


@needs_shared
@pytest.mark.skipif(not Path("/usr/share/mediawiki").is_dir(), reason="MediaWiki is absent")
def test_same_words_as_the_real_templates(tmp_path):
    assert {call: ours(call) for call in CALLS} == dict(zip(CALLS, rendered(tmp_path), strict=True))
