"""Extension tags other than references: each is one method and one row of `_HANDLERS`."""

import re
from collections.abc import Callable
from typing import Final, NamedTuple

from wikiparsed.parser.entities import decode_entities
from wikiparsed.parser.gaps import gap_mark
from wikiparsed.parser.markup.scans import joined, page_calls
from wikiparsed.parser.markup.shapes import Shapes
from wikiparsed.parser.markup.stash import Stage, Stash
from wikiparsed.parser.record.blocks import Block
from wikiparsed.parser.record.marks import (
    CODE,
    CODE_END,
    HOLE,
    MARK,
    MATH,
    MATH_END,
    NOTHING,
    STASH_MARK,
    without_forged_marks,
)
from wikiparsed.parser.titles import FILE
from wikiparsed.parser.wiki import Wiki

_NOWIKI: Final = re.compile("</?nowiki>", re.IGNORECASE)
_CODE_LANGUAGE: Final = re.compile(r"[\w+#.-]{1,32}")
_BLANK_LINES: Final = re.compile(r"\n(?:[ \t]*+\n)++")
_LINE_BREAK: Final = re.compile(r"\n\s*+")
_LINK_OR_STRAY: Final = re.compile(r"(\[\[[^\[\]]*+\]\])|\[\[|\]\]")
_TAB_JOINT: Final = "|-|"
_UNIT_NUMBER: Final = re.compile(r" <!--T:[^<>]*+-->$|<!--T:[^<>]*+-->[ \n]?", re.MULTILINE)
_VARIABLE_TAG: Final = re.compile(r"<tvar[ |][^<>]*+>|</(?:tvar)?>")


class Extension(NamedTuple):
    attributes: dict[str, str]
    body: str
    expand: Callable[[str], str]


class Extensions:
    def __init__(self, wiki: Wiki, stash: Stash, shapes: Shapes) -> None:
        self._wiki = wiki
        self._stash = stash
        self._shapes = shapes

    def render(self, name: str, tag: Extension) -> str:
        handler = _HANDLERS.get(name)
        return handler(self, tag) if handler else HOLE

    def _source(self, tag: Extension) -> str:
        """The body with no marks; through `{{#tag}}` it can arrive with some."""
        body = self._stash.release(Stage.LITERAL, tag.body)
        return MARK.sub("", STASH_MARK.sub("", body))

    def _wikitext(self, wikitext: str) -> str:
        return self._stash.put(Stage.WIKITEXT, self._stash.release(Stage.WIKITEXT, wikitext))

    def _nowiki(self, tag: Extension) -> str:
        return self._stash.put(Stage.LITERAL, self._source(tag)) if tag.body else NOTHING

    def _code_block(self, code: str, language: str = "") -> str:
        block = Block("code", self._stash.put(Stage.VERBATIM, code), source=language)
        return self._wikitext(self._shapes.mark(block))

    def _pre(self, tag: Extension) -> str:
        return self._code_block(decode_entities(_NOWIKI.sub("", self._source(tag))))

    def _highlighted(self, tag: Extension) -> str:
        code = self._source(tag)
        if "inline" in tag.attributes or tag.attributes.get("enclose") == "none":
            line = " ".join(code.split())
            return self._stash.put(Stage.VERBATIM, f"{CODE}{line}{CODE_END}") if line else NOTHING
        language = tag.attributes.get("lang", "").lower()
        return self._code_block(code, language if _CODE_LANGUAGE.fullmatch(language) else "")

    def _formula(self, tex: str, *, display: bool = False) -> str:
        if not tex:
            return NOTHING
        if display:
            return self._wikitext(self._shapes.mark(Block("math", self._stash.put(Stage.VERBATIM, tex))))
        return self._stash.put(Stage.VERBATIM, f"{MATH}{_LINE_BREAK.sub(' ', tex)}{MATH_END}")

    def _math(self, tag: Extension) -> str:
        return self._formula(self._source(tag).strip(), display=tag.attributes.get("display") == "block")

    def _chem(self, tag: Extension) -> str:
        tex = self._source(tag).strip()
        return self._formula(tex and f"\\ce{{{tex}}}", display=tag.attributes.get("display") == "block")

    def _poem(self, tag: Extension) -> str:
        stanzas = _BLANK_LINES.split(without_forged_marks(tag.expand(tag.body)).strip())
        verses = ["<br>\n".join(line.lstrip(" \t:") for line in one.split("\n")) for one in stanzas]
        return self._block("\n\n".join(verses))

    def _file_links(self, lines: list[str], tag: Extension) -> list[str]:
        links = []
        for line in lines:
            name, _, options = without_forged_marks(tag.expand(line)).partition("|")
            title = self._wiki.titles.parse(name.strip(), FILE)
            if options.count("[[") != options.count("]]"):  # a stray pair would break the link around it
                options = _LINK_OR_STRAY.sub(r"\1", options)
            if title and title.ns == FILE:
                links.append(f"[[{title.full}|thumb|{options} ]]")
        return links

    def _gallery(self, tag: Extension) -> str:
        links = self._file_links([line for line in tag.body.split("\n") if line.strip()], tag)
        return self._wikitext("<div>" + "\n".join(links) + "</div>")

    def _imagemap(self, tag: Extension) -> str:
        lines = [line for line in tag.body.split("\n") if line.strip() and not line.lstrip().startswith("#")]
        areas = MARK.sub("", " ".join(lines[1:]))
        return self._wikitext("".join(self._file_links(lines[:1], tag)) + f'<div class="toc">{areas}</div>')

    def _panels(self, panels: list[tuple[str, str]], tag: Extension) -> str:
        """Tabs, one under the other, each after its label."""
        written = [f"<dl><dt>{label.strip()}</dt></dl>\n{content.strip()}" for label, content in panels]
        return self._block("\n\n".join(map(tag.expand, written)))

    def _block(self, expanded: str) -> str:
        return self._wikitext(f"<div>\n{without_forged_marks(expanded)}\n</div>")

    def _tabber(self, tag: Extension) -> str:
        tabs = [written.partition("=") for written in tag.body.split(_TAB_JOINT)]
        return self._panels(
            [(label, content) if equals else ("", label) for label, equals, content in tabs], tag
        )

    def _included_tabs(self, tag: Extension) -> str:
        tabs = [line.partition("|") for line in tag.body.split("\n") if line.strip()]
        return self._panels([(label, f"{{{{:{title.strip()}}}}}") for title, _, label in tabs], tag)

    def _tab(self, tag: Extension) -> str:
        return self._panels([(tag.attributes.get("name", ""), tag.body)], tag)

    def _scanned_pages(self, tag: Extension) -> str:
        pages = [tag.expand(call).rstrip(" \n") for call in page_calls(self._wiki, tag.attributes)]
        return self._block(joined(pages)) if pages else gap_mark("<pages>", "missing")

    def _translatable(self, tag: Extension) -> str:
        source = tag.body.removeprefix("\n").removesuffix("\n")
        return tag.expand(_VARIABLE_TAG.sub("", _UNIT_NUMBER.sub("", source)))

    def _transparent(self, tag: Extension) -> str:
        return tag.expand(tag.body)

    def _invisible(self, tag: Extension) -> str:
        return ""


_HANDLERS: Final[dict[str, Callable[[Extensions, Extension], str]]] = {
    "nowiki": Extensions._nowiki,
    "pre": Extensions._pre,
    "syntaxhighlight": Extensions._highlighted,
    "source": Extensions._highlighted,
    "math": Extensions._math,
    "chem": Extensions._chem,
    "ce": Extensions._chem,
    "poem": Extensions._poem,
    "gallery": Extensions._gallery,
    "imagemap": Extensions._imagemap,
    "tabber": Extensions._tabber,
    "tabbertransclude": Extensions._included_tabs,
    "tabs": Extensions._transparent,
    "tab": Extensions._tab,
    "pages": Extensions._scanned_pages,
    "translate": Extensions._translatable,
    "langconvert": Extensions._transparent,
    "section": Extensions._invisible,
    "templatestyles": Extensions._invisible,
}
