"""How a hand-written citation opens: its names, their date, and the title."""

from typing import Final

from wikiparsed.parser.citations.details import date_label, set_date, set_names
from wikiparsed.parser.citations.flat import PUNCTUATION, QUOTES, small_words, trimmed, unmarked
from wikiparsed.parser.citations.grammar import Grammar
from wikiparsed.parser.citations.patterns import Match
from wikiparsed.parser.citations.sources import Names, is_site
from wikiparsed.parser.citations.spelling import words
from wikiparsed.parser.light import Light
from wikiparsed.parser.record.citations import Citation, Name
from wikiparsed.parser.record.marks import ITALIC, URL

PROSE_WORDS: Final = 5  # so many words in lower case before a title make a sentence


class Opening(Light):
    tail: str  # what follows the title
    is_prose: bool  # a sentence leads up to the title, or there is only a sentence
    is_marked: bool  # a link, quotation marks or italics showed the title
    is_italic: bool = False
    is_explained: bool = True  # all that stands before the title is in some field


def read_opening(text: str, citation: Citation, grammar: Grammar) -> Opening:
    marked = _marked_title(text, grammar)
    head = text[: marked.start()].rstrip('"“') if marked else text
    # Italics after a plain title name the journal or the book.
    may_hold_title = not marked or (bool(marked["italic"]) and URL not in marked[0])
    rest = (
        _read_head(unmarked(head), citation, grammar, bool(marked), may_hold_title) if len(head) > 2 else ""
    )
    is_named = citation.authors or citation.editors
    is_explained = not is_named or _vet_names(citation, grammar, marked)
    is_prose = bool(rest) and not is_named and small_words(rest) >= _prose_words(rest, marked)
    if marked and marked["quoted"] and head.endswith(": ") and not text[marked.end() :].strip(PUNCTUATION):
        is_prose = is_prose or marked["quoted"].count(" ") > 2 * PROSE_WORDS  # a quotation, and no title
    if marked and (is_prose or not may_hold_title or " " not in rest.strip(PUNCTUATION)):
        tail = _read_marked_title(marked, citation, grammar) + text[marked.end() :]
        if (
            tail.startswith(" [") and "]" in tail and not tail.partition("]")[0][-2:].isdigit()
        ):  # the title's translation
            tail = tail.partition("]")[2]
        unread = rest.strip(PUNCTUATION).lower()
        is_explained &= not unread or unread in grammar.joiners
        return Opening(tail, is_prose, True, bool(marked["italic"]) or marked[0][1] == ITALIC, is_explained)
    if is_prose:
        return Opening("", True, False)
    tail = _read_plain_title(rest, citation, grammar) + text[len(head) :]
    return Opening(tail, False, False, False, is_explained)


def _vet_names(citation: Citation, grammar: Grammar, marked: "Match | None") -> bool:
    """What opens a citation may be its source or a remark instead. False where that is not clear."""
    names = citation.authors or citation.editors
    if any(map(_is_no_name, names)):
        citation.authors = citation.editors = ()
        return False
    first = names[0]
    if len(names) > 1 or citation.date or citation.editors or marked is None:
        return True
    name = first.literal or f"{first.given} {first.family}".strip()
    kind = Names(grammar, citation.url).kind(name)
    if not first.given and (kind == "periodical" or (kind == "site" and not marked["italic"])):
        citation.authors, citation.container = (), name
        return True
    return bool(first.given or kind or marked["italic"] or not citation.url)


def _is_no_name(name: Name) -> bool:
    text = f"{name.given} {name.family}{name.literal}"
    return text.islower() or any(
        word[0].isdigit() or word[0] == "[" or word[-1] == ":" for word in text.split()
    )


def _prose_words(head: str, marked: "Match | None") -> int:
    if marked is None:
        return PROSE_WORDS + 2
    return PROSE_WORDS - 2 if head.rstrip()[-1:].isalpha() else PROSE_WORDS  # it runs on into the title


def _marked_title(text: str, grammar: Grammar) -> "Match | None":
    """The first link, quotation or italics that is not "et al." or, as Russian has it, the authors."""
    found = grammar.title.search(text)
    while found and (italic := found["italic"]):
        people = grammar.people.match(italic) if found.start() == 0 and italic[-1] == "." else None
        if not (people and people.end() == len(italic)) and trimmed(italic).lower() not in grammar.not_titles:
            break
        found = grammar.title.search(text, found.end())
    return found


def _read_head(head: str, citation: Citation, grammar: Grammar, is_marked: bool, may_hold_title: bool) -> str:
    """Take the names and date that open a citation, and return what follows them."""
    dated = grammar.date_after_names.search(head)
    while dated and (month := dated["month"]) and month.lower() not in grammar.date_words:
        dated = grammar.date_after_names.search(head, dated.end("month"))  # that word was a name
    names, rest = (head[: dated.start()], head[dated.end() :]) if dated else (head, "")
    has_more = is_marked or " " in rest.strip(PUNCTUATION)
    is_sure = dated is not None and dated[0][0] in "(（" and has_more
    if may_hold_title and not is_sure:
        end = _end_of_sure_names(head, grammar)
        if end and len(names[end:].split()) > (3 if is_marked else 0):
            set_names(citation, head[:end], grammar)
            return head[end:]
        is_sure = bool(end)
    small = sum(
        [word[0].islower() and word.rstrip(".,") not in grammar.minor_words for word in names.split()]
    )
    most_small = 2 * PROSE_WORDS if is_sure and is_marked and len(rest) < 3 else PROSE_WORDS - (not dated)
    if not has_more or small >= most_small or (small and not is_marked and not is_sure):
        return head
    if small and not dated and names.rstrip()[-1:] not in ".,:;-–":
        return head  # it runs on into the title, as "Stated on" does
    set_names(citation, names, grammar)
    if dated and dated["date"]:
        set_date(citation, dated["date"], grammar)
    return _after_date(rest.lstrip(" .,:;"), citation, grammar)


def _end_of_sure_names(head: str, grammar: Grammar) -> int:
    """Initials, or the mark of an editor before a colon, show where names end and a plain title starts."""
    before, colon, _ = head.partition(": ")
    if colon and before[-1:] in ".)" and grammar.editor_mark.search(before):
        return len(before) + len(colon)
    people = grammar.people.match(head)
    return people.end() if people else 0


def _after_date(rest: str, citation: Citation, grammar: Grammar) -> str:
    """`[first published 1859]. Smith, Jane (ed.).`"""
    if rest[:1] == "[":
        citation.original_date, _, rest = rest[1:].partition("]")
        rest = rest.lstrip(" .,")
    mark = grammar.editor_mark.search(rest) if rest else None
    if (
        mark
        and not rest[mark.end() :].strip(PUNCTUATION)
        and not grammar.sentence_end.search(rest[: mark.start()])
    ):
        set_names(citation, rest, grammar)
        return ""
    return rest


def _read_marked_title(found: Match, citation: Citation, grammar: Grammar) -> str:
    """Set the title. A link's label or the italics may run on past it; that part is returned."""
    title, rest = found["link"] or found["quoted"] or found["italic"], ""
    if found["link"]:
        title, rest = _split_label(title.strip(), citation, grammar)
    elif found["italic"]:
        title, rest = _before_details(title, grammar)
    citation.title = trimmed(title)
    return rest


def _split_label(label: str, citation: Citation, grammar: Grammar) -> tuple[str, str]:
    if len(label) > 1 and label[0] in QUOTES and label[-1] in QUOTES:
        return label[1:-1], ""
    if inner := grammar.title.search(label):
        before, after = label[: inner.start()], label[inner.end() :]
        marked = inner["quoted"] or inner["italic"] or label
        if not before and (after[:1] in ",." or (marked[-1] in ",." and marked[0] not in QUOTES)):
            return marked, after
        if inner["italic"] and before.endswith((", ", ". ")):
            _doubt_commas(before[:-2], citation)
            return before, label[inner.start() :]
    if is_site(label):
        return "", f", {label}"
    title, rest = _before_details(label, grammar)
    if rest:
        _doubt_commas(title, citation)
    # A page's own title often ends with the name of its site.
    start, bar, site = title.rpartition(" | ")
    if bar and Names(grammar, citation.url).is_host(words(site)):
        return start, f", {site}{rest}"
    return title, rest


def _doubt_commas(title: str, citation: Citation) -> None:
    """Where a link's label is a whole citation, what stands before its details may be more than the title."""
    if ", " in title or ". " in title:
        citation.reasons += ("unstructured",)


def _before_details(title: str, grammar: Grammar) -> tuple[str, str]:
    """Pages or a whole date after a comma are no part of a title."""
    position = title.find(", ") if any(map(str.isdigit, title)) else -1
    while position >= 0 and (found := grammar.detail.search(title, position)):
        is_date = found["date"] and len(words(found["date"])) > 2
        if (found["pages"] or is_date) and title.endswith(", ", 0, found.start()):
            return title[: found.start()], title[found.start() - 2 :]
        position = max(found.end(), position + 1)
    return title, ""


def _read_plain_title(text: str, citation: Citation, grammar: Grammar) -> str:
    """The title is the first sentence, or less where details start sooner. Returns the rest."""
    text = text.lstrip(" .,:;-–")
    stop = grammar.sentence_end.search(text)
    end = stop.start() if stop else len(text)
    position = 0
    while (found := grammar.detail.search(text, position)) and found.start() < end:
        end = min(end, _start_of_details(found, text, grammar))
        position = max(found.end(), position + 1)
    is_named = citation.authors or citation.editors
    if is_named and (not stop or stop.end() == len(text) or text.count(", ", 0, end) > 1):
        comma = text.find(", ", 0, end - 2)  # with no full stops, commas part the fields
        end = comma if comma > 0 and text[comma + 2].isupper() else end
    if numerals := grammar.numerals_at_end.match_before(text, end, 40):
        end = numerals.start()
    if (
        citation.url
        and not is_named
        and Names(grammar, citation.url).kind(trimmed(text[:end])) in ("site", "periodical")
    ):
        return text  # a bare address, and where it is from
    citation.title = trimmed(text[:end].partition(" |")[0])
    return text[end:]


def _start_of_details(found: Match, text: str, grammar: Grammar) -> int:
    """A title may hold a year or a number; a detail is labelled, or set off by punctuation."""
    start = found.start()
    if found["label"]:
        return start if text[found.end() :][:1].isdigit() else len(text)
    if found["pages"] or found["doi"] is not None:
        return start
    if found["date"] and (label := date_label(found, text, grammar)):
        return label.start()
    if (month := found["month"]) and month.lower() not in grammar.date_words:
        year = found.start("year")
        return year if text[year - 2] == "," else start if text[start - 2] == "," else len(text)
    if found["aside"] and found["aside"].lower() not in grammar.formats | grammar.genres:
        return len(text)
    return start if text[max(start - 2, 0)] in ",;" or "(" in text[start - 1 : start + 1] else len(text)
