"""Stages 3 and 4 of the parser for one page: expanded wikitext into blocks and marked text."""

import re
from collections.abc import Callable
from typing import Final

from wikiparsed.parser.facts.box import Box, placed_boxes
from wikiparsed.parser.facts.divs import divs_as_tables
from wikiparsed.parser.findings import Findings
from wikiparsed.parser.gaps import as_holes
from wikiparsed.parser.markup.assembly import Assembly
from wikiparsed.parser.markup.blocks import BlockReader
from wikiparsed.parser.markup.extensions import Extension, Extensions
from wikiparsed.parser.markup.html import read_tags
from wikiparsed.parser.markup.inline import finish
from wikiparsed.parser.markup.links import LinkReader
from wikiparsed.parser.markup.recorder import record_links
from wikiparsed.parser.markup.shapes import Shapes
from wikiparsed.parser.markup.stash import Stage, Stash
from wikiparsed.parser.markup.tables import Draft, flat_text
from wikiparsed.parser.markup.unknown_tags import without_unknown_tags
from wikiparsed.parser.markup.variants import Variants
from wikiparsed.parser.page import Page
from wikiparsed.parser.page_kinds import disambiguation_switch, disambiguation_switches
from wikiparsed.parser.record.blocks import Block, Part
from wikiparsed.parser.record.gaps import Gap
from wikiparsed.parser.record.links import LinkKind
from wikiparsed.parser.record.marks import (
    HOLE,
    NOTHING,
    SEPARATOR,
    STASH_MARK,
    TAG,
    TAG_MARK,
    without_forged_marks,
)
from wikiparsed.parser.record.plain import plain_line
from wikiparsed.parser.titles import MAIN
from wikiparsed.parser.wiki import Wiki

_EXTENSION_SWITCHES: Final = [
    "__EXPECTED_UNCONNECTED_PAGE__",
    "__NOGLOBAL__",
    "__ARCHIVEDTALK__",
    "__NOTALK__",
    "__EXPECTUNUSEDTEMPLATE__",
]


def _switches(wiki: Wiki) -> re.Pattern[str]:
    words = [word for spellings in wiki.language.magic_words.values() for word in spellings]
    switches = (
        [word for word in words if word.startswith("__")] + _EXTENSION_SWITCHES + disambiguation_switches()
    )
    return re.compile(f"__(?i:{'|'.join(re.escape(word[2:]) for word in switches)})")


def _is_plain(text: str) -> bool:
    """Whether every pass would leave this text as it is."""
    return (
        text.isprintable()
        and "[" not in text
        and "<" not in text
        and ("&" not in text or ";" not in text)
        and "''" not in text
        and "  " not in text
        and "__" not in text
        and "-{" not in text
        and "://" not in text
    )


class Markup:
    """`kind` says how the links in a text are recorded; None records nothing."""

    def __init__(self, wiki: Wiki, page: Page, findings: Findings) -> None:
        self.page = page
        self._wiki = wiki
        self._findings = findings
        self._stash = Stash()
        self._shapes = Shapes()
        self._links = LinkReader(wiki, findings, self._shapes, page)

    def literal(self, text: str) -> str:
        """A marker for text that must not be read as wikitext."""
        return self.tag("nowiki", {}, text.replace("&", "&amp;"), str)

    def tag(
        self, name: str, attributes: dict[str, str], body: str | None, expand: Callable[[str], str]
    ) -> str:
        """The wikitext that stands for an extension tag."""
        extensions = Extensions(self._wiki, self._stash, self._shapes)
        return extensions.render(name, Extension(attributes, body or "", expand))

    def unstrip_nowiki(self, text: str) -> str:
        return self._stash.release(Stage.LITERAL, text).replace(NOTHING, "")

    def kill_markers(self, text: str) -> str:
        return STASH_MARK.sub("", text).replace(NOTHING, "")

    def parts(self, wikitext: str) -> list[Part]:
        elements = BlockReader(self._shapes).read(self._marked(divs_as_tables(wikitext), "text"))
        return Assembly(self._wiki, self._findings, self._stash).parts(elements)

    def inline(self, wikitext: str, kind: LinkKind | None = "text") -> str:
        """One marked text, with a line break between what would be blocks."""
        return self.finished([self._flat(wikitext, kind)], kind, self._findings.gaps)[0]

    def plain(self, wikitext: str, kind: LinkKind | None = "template") -> str:
        """Plain text on one line."""
        if _is_plain(wikitext):
            return wikitext.strip()
        return self._lone_link(wikitext, kind) or plain_line(self.inline(as_holes(wikitext), kind)).strip()

    def unrecorded_blocks(self, wikitext: str) -> list[Block | Part | Draft]:
        """Unfinished blocks, of a text whose links, files and categories are noted elsewhere."""
        findings = self._findings
        kept = findings.categories, findings.images
        findings.categories, findings.images = {}, {}
        self._links.keeps_icons = True
        marked = self._marked(divs_as_tables(wikitext), None)
        self._links.keeps_icons = False
        findings.categories, findings.images = kept
        return BlockReader(self._shapes).read(marked)

    def place(self, box: Box) -> str:
        """The wikitext that stands for a box. Where it cannot be shown, its references are."""
        block = Block("infobox", box.refs, source=str(box.number))
        # As after any dropped template, a heading or a table may follow on the same line.
        return f"{self._stash.put(Stage.WIKITEXT, self._shapes.mark(block))}\n{HOLE}"

    def boxes_in(self, wikitext: str) -> list[Box]:
        indexes = TAG_MARK.findall(self._stash.release(Stage.WIKITEXT, without_forged_marks(wikitext)))
        return placed_boxes([self._shapes[int(index)] for index in indexes], self._findings.boxes)

    def record(self, wikitext: str, kind: LinkKind = "template", links: bool = True) -> None:
        """Note the categories, and with `links` the links and images, of text that is not shown."""
        if "[" not in wikitext and "://" not in wikitext and not STASH_MARK.search(wikitext):
            return
        if links:
            if not self._lone_link(wikitext, kind):
                self.finished([self._shapes.as_text(self._marked(wikitext, kind))], kind)
            return
        images = dict(self._findings.images)
        self._marked(wikitext, None)
        self._findings.images = images

    def _lone_link(self, wikitext: str, kind: LinkKind | None) -> str:
        """Record a text that is one link and needs no other pass, and give its label."""
        link = self._links.lone(wikitext)
        if link is None or not _is_plain(wikitext[2:]):
            return ""
        if kind:
            self._findings.links.extend([link[0]], [MAIN], [link[1]], kind)
        return link[1]

    def field(self, value: str) -> str:
        """An infobox's argument as one unfinished text."""
        # `#1 hit` and `#ff0000` are not lists; only a value of several lines starts like one.
        starts_list = value[0] == "*" or (value[0] in "#:;" and "\n" in value)
        return (
            value
            if _is_plain(value) and not starts_list
            else self._flat("\n" * starts_list + value, "infobox")
        )

    def _flat(self, wikitext: str, kind: LinkKind | None) -> str:
        text = self._marked(wikitext, kind)
        if "\n" not in text and TAG not in text:
            return text
        # The first line goes on from whatever stands before it, so it starts no block.
        return flat_text(BlockReader(self._shapes).read(text if text.startswith("{|") else NOTHING + text))

    def _marked(self, wikitext: str, kind: LinkKind | None) -> str:
        """The passes that come before lines are sorted into blocks."""
        text = self._stash.release(Stage.WIKITEXT, without_forged_marks(wikitext))
        unseen: list[str] = []
        if "__" in text:
            self._findings.disambiguation |= disambiguation_switch().search(text) is not None
            text = self._wiki.derived(_switches).sub("", text)
        if self._wiki.language.variants and "-{" in text:
            text = self._wiki.derived(Variants).read(text)
        if "<" in text:
            text = without_unknown_tags(text, is_wikipedia=self._wiki.is_wikipedia)
            text, unseen = read_tags(text, self._shapes)
            unseen = [self._links.read(hidden)[0] for hidden in unseen if "[" in hidden]
        if "[[" in text:
            text, captions = self._links.read(text)
            unseen += captions
        if unseen and kind:
            aside: LinkKind = "template" if kind == "text" else kind
            self.finished([self._shapes.as_text(hidden) for hidden in unseen], aside)
        return text

    def finished(self, texts: list[str], kind: LinkKind | None, gaps: list[Gap] | None = None) -> list[str]:
        finished = finish(texts, self._stash, gaps)
        if kind:
            record_links(SEPARATOR.join(finished), kind, self._wiki, self._findings)
        return finished
