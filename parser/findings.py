"""What the stages note about a page besides its text."""

from wikiparsed.parser.facts.box import Box
from wikiparsed.parser.record.calls import Route
from wikiparsed.parser.record.gaps import Gap
from wikiparsed.parser.record.links import ExternalLink, LinkColumns


class Findings:
    def __init__(self) -> None:
        self.links = LinkColumns()
        self.external_links: list[ExternalLink] = []
        self.categories: dict[str, None] = {}  # names without prefix, as an ordered set
        self.language_links: dict[str, str] = {}  # titles by prefix
        self.images: dict[str, None] = {}
        self.boxes: list[Box] = []
        self.templates: dict[tuple[str, Route, str], int] = {}  # calls, by name, route and outcome
        self.gaps: list[Gap] = []
        self.description = ""
        self.stub = False
        self.disambiguation = False
