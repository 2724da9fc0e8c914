"""Things that shape blocks but stand inside lines: HTML block tags, images and code."""

import re

from wikiparsed.parser.record.blocks import Block
from wikiparsed.parser.record.marks import TAG, TAG_END, TAG_MARK


class Tag:
    def __init__(self, name: str, closing: bool, attributes: str) -> None:
        self.name = name
        self.closing = closing
        self.attributes = attributes


class Sample:
    """A patch of colour, as in a legend."""

    def __init__(self, colour: str) -> None:
        self.colour = colour


class Icon:
    """A symbol in an infobox, such as a medal, with the words that it stands for."""

    def __init__(self, words: str) -> None:
        self.words = words


Shape = Tag | Block | Sample | Icon


class Shapes:
    """A line holds only each shape's index, so that no attribute is mistaken for markup."""

    def __init__(self) -> None:
        self._all: list[Shape] = []

    def __getitem__(self, index: int) -> Shape:
        return self._all[index]

    def mark(self, shape: Shape) -> str:
        self._all.append(shape)
        return f"{TAG}{len(self._all) - 1}{TAG_END}"

    def as_text(self, text: str) -> str:
        """For text that is read only for its links, which an image's caption can hold too."""

        def caption(match: re.Match[str]) -> str:
            shape = self[int(match[1])]
            return f"\n{shape.text}\n" if isinstance(shape, Block) else "\n"

        return TAG_MARK.sub(caption, text)


def one_line(text: str) -> str:
    """For labels and captions, which cannot hold blocks."""
    if TAG in text:
        text = TAG_MARK.sub(" ", text)
    return text.replace("\n", " ")
