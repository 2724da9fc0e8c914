"""A parsed page, and its views."""

from enum import StrEnum

from msgspec import field

from wikiparsed.parser.record.citations import Citation
from wikiparsed.parser.record.links import Link
from wikiparsed.parser.record.page import Record
from wikiparsed.parser.writers.claims import Claim, claims
from wikiparsed.parser.writers.frontmatter import frontmatter
from wikiparsed.parser.writers.markdown import corpus_markdown, document_markdown
from wikiparsed.parser.writers.tables import PlainTable, plain_tables
from wikiparsed.parser.writers.text import Section, join_sections, text_sections


class ArticleProfile(StrEnum):
    CORPUS = "corpus"
    DOCUMENT = "document"


class Article(Record, omit_defaults=True, gc=False):
    """A page's record, with its views."""

    # These are set by whoever reads the article, and are never stored.
    aliases: list[str] = field(default_factory=list)
    profile: ArticleProfile = ArticleProfile.CORPUS

    def __repr__(self) -> str:
        return f"<Article {self.title!r}>"

    @property
    def markdown(self) -> str:
        if self.profile == ArticleProfile.DOCUMENT:
            return document_markdown(self.parts, self.refs, self.citation_cache)
        return corpus_markdown(self.parts)

    @property
    def text(self) -> str:
        return join_sections(self.sections)

    @property
    def sections(self) -> list[Section]:
        """The text view, from each heading to the next, the lead first."""
        return text_sections(self.parts)

    @property
    def tables(self) -> list[PlainTable]:
        return plain_tables(self.parts, self.refs)

    @property
    def links(self) -> list[Link]:
        columns = self.link_columns
        return list(map(Link, columns.target, columns.target_ns, columns.anchor, columns.kind))

    @property
    def citation_cache(self) -> dict[str, Citation]:
        return {citation.uid: citation for citation in self.citations}

    @property
    def claims(self) -> list[Claim]:
        """Each use of a citation, with the sentence and the block that it supports."""
        return [claim for claim in claims(self.parts, self.refs) if claim.uid]

    @property
    def tagged_claims(self) -> list[Claim]:
        """Each inline tag, such as "citation needed", with the sentence that it doubts."""
        return [claim for claim in claims(self.parts, self.refs) if claim.tag]

    def serialize(self) -> str:
        """YAML frontmatter, then Markdown."""
        return f"---\n{frontmatter(self, self.aliases)}---\n\n{self.markdown}"
