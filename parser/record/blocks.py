"""A page's text, as parts and blocks."""

from typing import Literal

from msgspec import Struct

BlockKind = Literal["paragraph", "item", "code", "math", "table", "image", "hatnote", "infobox"]


class Table(Struct, array_like=True, gc=False):
    """A rectangular grid of marked text, with spans filled in."""

    caption: str
    header: list[str]  # empty where the table has no header row
    rows: list[list[str]]
    groups: list[int] = []  # the rows that name a group; the name is in the first cell alone


class Block(Struct, array_like=True, omit_defaults=True, gc=False):
    """One paragraph, list item, table or the like.

    `text` is marked text (an image's caption), but verbatim in code and math. `nesting` names what
    holds the block, outermost first: `*` bullets, `#` numbers, `;` a term, `:` a definition or
    indent, `>` a quotation. An item opens the innermost of these; other kinds continue it.
    """

    kind: BlockKind
    text: str
    nesting: str = ""
    source: str = ""  # an image's file name, or the language of code
    table: Table | None = None  # an infobox has one too, of labels and values


class Part(Struct, array_like=True, gc=False):
    """The blocks from one heading to the next. The lead has level 0 and no heading."""

    heading: str  # marked text
    level: int
    blocks: list[Block]
    closing: bool = False  # See also, References, External links, and whatever is under them
