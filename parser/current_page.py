"""The page that is being expanded, as templates, functions and modules see it."""

from wikiparsed.parser.citations.references import References
from wikiparsed.parser.findings import Findings
from wikiparsed.parser.markup.reader import Markup
from wikiparsed.parser.page import Page


class CurrentPage:
    """Counts every read of the page and every write to it.

    A call's result serves other pages only if `reads` stood still while it was made.
    """

    def __init__(self, page: Page, markup: Markup, findings: Findings, references: References) -> None:
        self.reads = 0
        self.ns = page.ns  # results are reused within a namespace only
        # A call can hold a marker only if the page was read to make it.
        self.unstrip_nowiki = markup.unstrip_nowiki
        self.kill_markers = markup.kill_markers
        self._page = page
        self._markup = markup
        self._findings = findings
        self._references = references
        self._variables: dict[str, str] = {}

    def note_read(self) -> None:
        """For a result that hangs on something of this page that is kept elsewhere."""
        self.reads += 1

    def read(self) -> Page:
        self.reads += 1
        return self._page

    @property
    def markup(self) -> Markup:
        self.reads += 1
        return self._markup

    @property
    def findings(self) -> Findings:
        self.reads += 1
        return self._findings

    @property
    def references(self) -> References:
        self.reads += 1
        return self._references

    @property
    def variables(self) -> dict[str, str]:
        """Those of `#vardefine`."""
        self.reads += 1
        return self._variables
