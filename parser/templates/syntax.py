"""Comments, extension tags and braces, matched as MediaWiki's preprocessor matches them.

Each construct is cut out of the text and leaves `MARK index MARK`, an index into a list of nodes.
A node's own body is therefore flat, string methods can split it, and nothing here recurses.
"""

import re
from functools import cache
from typing import Final

from wikiparsed.parser.markup.tags import EXTENSION_TAGS
from wikiparsed.parser.record.marks import SEPARATOR

MARK: Final = SEPARATOR
BLANK: Final = " \t\n"  # what MediaWiki trims; a no-break space stays


class Tag:
    def __init__(self, name: str, attributes: str, body: str | None, source: str) -> None:
        self.name = name  # in lower case; empty for something removed, which only keeps its neighbours apart
        self.attributes = attributes
        self.body = body
        self.source = source


class Call:
    def __init__(self, body: str, start: int, end: int, starts_line: bool) -> None:
        self.body = body
        self.start = start  # where it stands in `Syntax.untagged`
        self.end = end
        self.starts_line = starts_line


class Parameter:
    def __init__(self, body: str) -> None:
        self.body = body


class Group:
    """A link, heading or variant rule inside braces, whose pipes and equals signs divide nothing."""

    def __init__(self, body: str) -> None:
        self.body = body


Node = Tag | Call | Parameter | Group
Part = tuple[str, str, str]  # as from `str.partition("=")`


class Syntax:
    def __init__(self, text: str, nodes: list[Node], untagged: str) -> None:
        self.text = text
        self.nodes = nodes  # each after those that it holds
        self.untagged = untagged  # the text with only its tags cut out

    def source(self, call: Call) -> str:
        """The call as it was written, but for comments."""
        text = self.untagged[call.start : call.end]
        if MARK not in text:
            return text
        pieces = text.split(MARK)
        pieces[1::2] = [tag.source for _, tag in self.tags_in(call)]
        return "".join(pieces)

    def tags_in(self, call: Call) -> list[tuple[int, Tag]]:
        indexes = map(int, PLACE.findall(self.untagged, call.start, call.end))
        return [(index, node) for index in indexes if isinstance(node := self.nodes[index], Tag)]


def parse(text: str, *, included: bool) -> Syntax:
    """`included` says whether the text is read as a transclusion or as the page itself."""
    nodes: list[Node] = []
    if "<" in text:
        text = _cut_tags(_only_included(text) if included else text, nodes, included)
    return Syntax(_cut_braces(text, nodes) if "{" in text else text, nodes, text)


PLACE: Final = re.compile(f"{MARK}([0-9]+){MARK}")
_LINK_REST: Final = r"[^\[\]{}\n]*+\]\]"
_LINK: Final = rf"\[\[{_LINK_REST}"  # one that holds nothing of interest, and stays in its text
_PART: Final = re.compile(rf"\|((?:[^|=\[]++|{_LINK}|\[)*+)(=?)((?:[^|\[]++|{_LINK}|\[)*+)")
_DIVIDED_LINK: Final = re.compile(r"\[\[[^\[\]|=]*+[|=]")
_HEAD: Final = re.compile(rf"(?:[^|\[]++|{_LINK}|\[)*+")


def split_head(body: str) -> tuple[str, str]:
    """What stands before the first pipe, and the rest from that pipe on."""
    head = body.partition("|")[0]
    if "[[" in head and (match := _HEAD.match(body)):
        head = match[0]
    return head, body[len(head) :]


def split_parts(rest: str) -> list[Part]:
    if "[" in rest and _DIVIDED_LINK.search(rest):
        return _PART.findall(rest)
    return [part.partition("=") for part in rest.split("|")[1:]]


def name_arguments(parts: list[Part]) -> dict[str, str]:
    """The values by name or position. Only named ones are trimmed."""
    args = {}
    position = 0
    for name, equals, value in parts:
        if equals:
            args[name.strip(BLANK)] = value.strip(BLANK)
        else:
            position += 1
            args[str(position)] = name
    return args


def with_body(node: Node, body: str) -> Node:
    if isinstance(node, Call):
        return Call(body, node.start, node.end, node.starts_line)
    if isinstance(node, Tag):
        return Tag(node.name, node.attributes, body, node.source)
    return Group(body) if isinstance(node, Group) else Parameter(body)


def lone_call(text: str) -> str | None:
    """The body of a text that is one call with nothing nested in it, as most refs are."""
    body = _flat_body(text, 0) if text[:2] == "{{" and "<" not in text else None
    return body if body is not None and len(body) + 4 == len(text) else None


# Comments and tags

_INCLUDE_TAGS: Final = ("includeonly", "noinclude", "onlyinclude")
_TAG_NAMES: Final = "|".join([*sorted(EXTENSION_TAGS), *(f"/?{name}" for name in _INCLUDE_TAGS)])
_TAG_START: Final = re.compile(
    rf"""<(?: !-- | (?P<name> ref | (?i:{_TAG_NAMES}) ) (?=\s|/?>) (?P<attributes>[^>]*+)
        (?: (?<!/)> (?P<body>[^<]*+) </(?P=name)> | > )?  # a body with no tags comes in the same step
    )""",
    re.ASCII | re.VERBOSE,
)
_COMMENT: Final = re.compile(r"<!--.*?-->", re.DOTALL)
_COMMENTS: Final = re.compile(r"(?:<!--.*?-->[ \t]*+)++", re.DOTALL)
_PAIRS: Final = frozenset(["{{", "}}", "[[", "]]", "-{"])


@cache
def _closing_tag(name: str) -> re.Pattern[str]:
    return re.compile(rf"</(?i:{name})\s*+>", re.ASCII)


def _only_included(text: str) -> str:
    if "<onlyinclude>" not in text or "</onlyinclude>" not in text:
        return text
    kept, end = [], 0
    while (start := text.find("<onlyinclude>", end)) >= 0:
        end = text.find("</onlyinclude>", start) % (len(text) + 1)
        kept.append(text[start + len("<onlyinclude>") : end])
    return "<includeonly/>".join(kept)


def _cut_tags(text: str, nodes: list[Node], included: bool) -> str:
    hidden = "noinclude" if included else "includeonly"
    out: list[str] = []
    unclosed: set[str] = set()  # searching for these again would take quadratic time
    done = position = 0
    while found := _TAG_START.search(text, position):
        start, position = found.span()
        name, attributes, body = found.groups()
        tag = None
        if name is None:
            before, position = _skip_comments(text, text[done:start], start)
        elif text[position - 1] != ">":
            # With no `>` left, the only thing that can still open is a comment with no end.
            return "".join(out) + text[done:].partition("<!--")[0]
        else:
            name = name.lower()
            is_extension = name in EXTENSION_TAGS
            if body is not None:
                if not is_extension and name != hidden:  # only the tag itself is dropped
                    position = found.start("body")
            elif attributes[-1:] == "/":
                attributes = attributes[:-1]
            elif is_extension or name == hidden:
                if name not in unclosed and (close := _closing_tag(name).search(text, position)):
                    body, position = text[position : close.start()], close.end()
                elif is_extension:
                    unclosed.add(name)
                    continue
                else:
                    position = len(text)
            before = text[done:start]
            if is_extension:
                tag = Tag(name, attributes, body, text[start:position])
        if before:
            out.append(before)
        if tag is None and out and out[-1][-1] + text[position : position + 1] in _PAIRS:
            tag = Tag("", "", None, "")
        if tag is not None:
            out.append(f"{MARK}{len(nodes)}{MARK}")
            nodes.append(tag)
        done = position
    out.append(text[done:])
    return "".join(out)


def _skip_comments(text: str, before: str, start: int) -> tuple[str, int]:
    """What stays of the text up to the end of a run of comments, and where the run ends."""
    run = _COMMENTS.match(text, start)
    if run is None:
        return before, len(text)
    end = run.end()
    if text[end : end + 1] == "\n":
        kept = before.rstrip(" \t")
        line_start = start - len(before) + len(kept)
        if line_start and text[line_start - 1] == "\n":  # comments alone on a line take the line along
            return kept, end + 1
    return before + _COMMENT.sub("", run[0]), end


# Braces

_MAX_OPEN: Final = 200_000  # bounds memory: when more is open, all of it stays as text
_OPEN_LINK: Final = re.compile(rf"\[\[(?!{_LINK_REST})")


def _flat_body(text: str, start: int) -> str | None:
    """The body of the call that opens here, if nothing is nested in it."""
    following = text.find("{", start + 2)
    end = text.find("}", start + 2, following if following >= 0 else None)
    if end < 0 or text[end + 1 : end + 2] != "}":
        return None
    body = text[start + 2 : end]
    if ("[" in body and _OPEN_LINK.search(body)) or ("\n" in body and "\n==" in body):
        return None
    return body


@cache
def _next_token(innermost: str) -> re.Pattern[str]:
    """Only the innermost open construct can close, so each has its own pattern."""
    closer = {"{": r"\}\}\}?", "[": r"\]\]", "-": r"\}-", "=": r"(?=\n)"}[innermost]
    opener = r"\{\{+ | \[\[+ | (?<=-)\{ | \n(?===)"
    return re.compile(
        rf"""(?: [^{{}}\[\]\n]++ | {_LINK} | (?!{closer} | {opener}) [\s\S] )*+
        (?P<token> (?P<close>{closer}) | {opener} )""",
        re.VERBOSE,
    )


class _Open:
    def __init__(self, kind: str, count: int, start: int, slot: int) -> None:
        self.kind = kind  # `{`, `[`, `-` for a variant rule, or `=` for a heading
        self.count = count
        self.start = start
        self.slot = slot  # of its opening characters, in the output


def _cut_braces(text: str, nodes: list[Node]) -> str:
    out: list[str] = []
    done = position = 0
    while (start := text.find("{", position)) >= 0:  # one character is found much faster than two
        position = start + 1
        if text[position : start + 2] != "{":
            continue
        out.append(text[done:start])
        if (body := _flat_body(text, start)) is None:
            done = position = _cut_nested(text, start, nodes, out)
        else:
            done = position = start + len(body) + 4
            out.append(f"{MARK}{len(nodes)}{MARK}")
            nodes.append(Call(body, start, done, text[start - 1 : start] == "\n"))
    out.append(text[done:])
    return "".join(out)


def _cut_nested(text: str, done: int, nodes: list[Node], out: list[str]) -> int:
    """Read from opening braces until all is closed again. What never closes stays as text."""
    stack: list[_Open] = []
    pattern = _next_token("{")
    while found := pattern.match(text, done):
        start, end = found.span("token")
        out.append(text[done:start])
        done = start
        token, closer = found.groups()
        node: Node
        if token == "{{" and (flat := _flat_body(text, start)) is not None:
            end += len(flat) + 2
            node = Call(flat, start, end, text[start - 1 : start] == "\n")
        elif len(stack) > _MAX_OPEN:
            break
        elif closer is None:
            kind = "=" if text[start] == "\n" else "-" if end - start == 1 else text[start]
            stack.append(_Open(kind, end - start, start, len(out)))
            out.append(text[start:end])
            done, pattern = end, _next_token(kind)
            continue
        else:
            node, end = _close(text, stack, out, start, closer)
            pattern = _next_token(stack[-1].kind if stack else "{")
        out.append(f"{MARK}{len(nodes)}{MARK}")
        nodes.append(node)
        done = end
        if not stack:
            break
    for unclosed in stack:
        out[unclosed.slot] = out[unclosed.slot][: unclosed.count]
    if found:
        return done
    out.append(text[done:])
    return len(text)


def _close(text: str, stack: list[_Open], out: list[str], at: int, closer: str) -> tuple[Node, int]:
    top = stack[-1]
    body = "".join(out[top.slot + 1 :])
    del out[top.slot + 1 :]
    used = min(top.count, len(closer)) if top.kind in "{[" else top.count
    top.count -= used
    if top.count < 2:
        stack.pop()
        out[-1] = top.kind * top.count
    if top.kind != "{":
        opener = {"[": "[[", "-": "{", "=": "\n"}[top.kind]
        return Group(opener + body + closer), at + len(closer)
    if used == 3:
        return Parameter(body), at + 3
    start = top.start + top.count
    return Call(body, start, at + 2, text[start - 1 : start] == "\n"), at + 2
