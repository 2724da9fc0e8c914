"""The first two stages of parsing a page: comments, tags and braces, then templates."""

from collections.abc import Callable, Hashable
from html import escape
from typing import Final

from wikiparsed.parser.citations.references import References
from wikiparsed.parser.current_page import CurrentPage
from wikiparsed.parser.facts.portable import portable_table
from wikiparsed.parser.findings import Findings
from wikiparsed.parser.markup.reader import Markup
from wikiparsed.parser.markup.tags import EXTENSION_TAGS, parse_attributes
from wikiparsed.parser.page import Page
from wikiparsed.parser.record.citations import Sources
from wikiparsed.parser.record.marks import HOLE, NOTHING
from wikiparsed.parser.templates.expansion.asides import record_asides
from wikiparsed.parser.templates.expansion.calls import Calls
from wikiparsed.parser.templates.expansion.frames import ERROR, Expansion, Frame, Mode, evaluate
from wikiparsed.parser.templates.expansion.library import Library
from wikiparsed.parser.templates.expansion.page_text import PageText
from wikiparsed.parser.templates.meter import STEP, TRANSCLUSION, Meter
from wikiparsed.parser.templates.syntax import Tag, lone_call, parse
from wikiparsed.parser.wiki import Wiki

# Many templates have these, and they tie no result to a page.
_EMPTY_TAGS: Final = {"nowiki": NOTHING, "templatestyles": ""}
_BLANK_PAGE: Final = Page("Sample", "")


class Expander(Expansion):
    """The expansion of one page."""

    def __init__(
        self,
        wiki: Wiki,
        page: Page,
        markup: Markup,
        findings: Findings,
        *,
        is_trial: bool = False,
        mode: Mode = "text",
    ) -> None:
        self.is_trial = is_trial
        self._markup = markup
        self._findings = findings
        self._references = References(wiki, markup, findings, self._expand)
        self._library = wiki.derived(Library)
        self._frame = Frame(self, page.title, None, {}, (), mode)  # where the tag that is being read stands
        self.wiki = wiki
        self.words = self._library.names.words
        self.page = CurrentPage(page, markup, findings, self._references)
        self.meter = Meter()
        self.calls = Calls(self, self._library)

    def expand_page(self, wikitext: str) -> str:
        return self._expand(wikitext)

    def finish(self) -> Sources:
        """Add what the calls noted to the findings, once the page's own text has been read."""
        notes, findings = self.calls.notes, self._findings
        calls = findings.templates
        for call in notes.counts:
            calls[call] = calls.get(call, 0) + 1
        findings.stub |= "stub" in notes.flags
        findings.disambiguation |= "disambiguation" in notes.flags
        sources = self._references.finish()
        if notes.asides:
            record_asides(notes.asides, self._markup, findings, links=self.wiki.expand == "all")
        return sources

    def scratch(self, page: Page = _BLANK_PAGE) -> "Expander":
        """A blank article for a trial. It shares no meter, findings, cache or Lua with any real page."""
        wiki = self.wiki if self.is_trial else self.wiki.derived(Wiki.twin)
        findings = Findings()
        return Expander(wiki, page, Markup(wiki, page, findings), findings, is_trial=True)

    def shortcut_holds(self, key: Hashable, check: Callable[[], bool]) -> bool:
        """The verdict of `check`, which is kept. It may use only what `key` says, and scratch pages.

        No shortcut holds on a scratch page, so definitions run there in full.
        """
        if self.is_trial:
            return False
        verdicts = self._library.verdicts
        if (verdict := verdicts.get(key)) is None:
            verdict = verdicts[key] = check()
        return verdict

    def _expand(self, wikitext: str) -> str:
        if "{" not in wikitext and "<" not in wikitext:
            return wikitext
        frame = self._frame
        if frame.parent is not None:
            return self.preprocess(wikitext, frame).replace(ERROR, HOLE)
        if (body := lone_call(wikitext)) and (text := self.calls.flat(body, False, frame)) is not None:
            return text
        syntax = parse(wikitext, included=False)
        return (
            PageText(self._library.names, syntax)
            .expand(syntax.text, frame, outermost=True)
            .replace(ERROR, HOLE)
        )

    def preprocess(self, wikitext: str, frame: Frame) -> str:
        """Expand text that is neither the page's own nor a whole definition."""
        constructs = sum(map(wikitext.count, "{[<|"))
        price = TRANSCLUSION + len(wikitext) + STEP * constructs
        return self.meter.deeper(price, lambda text: evaluate(self._library.compile(text), frame), wikitext)

    def include(self, title: str, wikitext: str) -> str:
        """Expand a message or a part of another page. One that includes itself ends at the depth limit."""
        self.page.note_read()  # the frame is that of the tag which is being read
        return self.preprocess(wikitext, self._frame.child(title, {}))

    def tag(self, tag: Tag, frame: Frame) -> str:
        attributes = parse_attributes(tag.attributes) if tag.attributes else {}
        if frame.parent is not None:
            self.meter.charge(STEP * STEP + len(tag.source))
        elif tag.name == "ref" and frame is self._frame:  # the usual case needs no change of frame
            return self.page.references.ref(attributes, tag.body)
        return self._read_tag(tag.name, attributes, tag.body, frame) if tag.name else ""

    def built_tag(self, name: str, attributes: dict[str, str], body: str | None, frame: Frame) -> str:
        """A tag from `#tag`, whose body is already expanded."""
        if name in EXTENSION_TAGS:
            self.meter.charge(STEP * STEP + len(body or ""))
            # A template that puts its text into a group of footnotes makes a note, and no citation.
            if name == "ref" and frame.parent and frame.mode != "aside" and attributes.get("group"):
                text = (body or "").replace(ERROR, HOLE)
                return self.page.references.note(text, attributes.get("name", ""), attributes["group"])
            return self._read_tag(name, attributes, body, frame.child(frame.title, {}))
        opening = name + "".join(f' {escape(key)}="{escape(value)}"' for key, value in attributes.items())
        return f"<{opening}/>" if body is None else f"<{opening}>{body}</{name}>"

    def _read_tag(self, name: str, attributes: dict[str, str], body: str | None, frame: Frame) -> str:
        if not body and name in _EMPTY_TAGS:
            return _EMPTY_TAGS[name]
        outer, self._frame = self._frame, frame
        try:
            if name == "infobox":
                return portable_table(body or "", frame.argument, self._expand, self.meter.charge)
            if name != "ref" and name != "references":
                return self.page.markup.tag(name, attributes, body, self._expand)
            if frame.mode == "aside":
                self.calls.notes.asides.append(self._expand(body or ""))
                return NOTHING
            references = self.page.references
            return (references.ref if name == "ref" else references.references)(attributes, body)
        finally:
            self._frame = outer
