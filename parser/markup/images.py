"""The options of a file link."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Final

from wikiparsed.parser.record.blocks import Block
from wikiparsed.parser.wiki import Wiki

# Anything narrower is a flag or a symbol in the line, not an illustration.
_ICON_PIXELS: Final = 50
_SIZE: Final = re.compile(r"\d{1,6}")
_USUAL_LENGTH: Final = 12  # of `thumb` or `250px`, as against a caption
_FRAMED: Final = ("img_thumbnail", "img_manualthumb", "img_framed")


class ImageOptions:
    def __init__(self, wiki: Wiki) -> None:
        words = {
            word: spellings
            for word, spellings in wiki.language.magic_words.items()
            if word.startswith("img_")
        }
        values = {"img_width": r"\d*(?:x\d+)?\s*(?:px)?", "img_page": r"\d+", "img_upright": r"[\d., ]*"}

        def spelled(word: str) -> str:
            value = values.get(word, ".*")
            return "|".join(re.escape(spelling).replace(r"\$1", value) for spelling in words[word])

        media = "(?:thumbtime|start|end|lossy|upright)=.*|noicon|noplayer|loop|muted"
        groups = "|".join(f"(?P<{word}>{spelled(word)})" for word in words)
        self._option = re.compile(f"{groups}|(?P<media>{media})", re.DOTALL)
        self._usual_kind: Callable[[str], str] = lru_cache(1024)(self._kind)

    def _kind(self, written: str) -> str:
        """MediaWiki's name for an option, `icon` for a small width, or nothing for a caption."""
        option = self._option.fullmatch(written.strip())
        kind = (option.lastgroup or "") if option else ""
        size = _SIZE.search(written) if kind == "img_width" else None
        return "icon" if size and int(size[0]) <= _ICON_PIXELS else kind

    def read(self, file: str, options: str) -> tuple[Block | None, str]:
        """The image's block, unless it is an icon; and its caption or an icon's words, where not shown."""
        caption, alternative, framed, icon = "", "", False, False
        for written in options.split("|"):
            kind = self._usual_kind(written) if len(written) <= _USUAL_LENGTH else self._kind(written)
            if not kind:
                caption = written if written.strip() else caption
            elif kind == "img_alt":
                alternative = written.partition("=")[2]
            elif kind in _FRAMED:
                framed = True
            elif kind in ("icon", "img_width"):
                icon = kind == "icon"
        if framed:
            return Block("image", caption, source=file), ""
        return (None, caption or alternative) if icon else (Block("image", "", source=file), caption)
