"""What a ref says about one work, before the page's works are settled."""

from wikiparsed.parser.light import Light
from wikiparsed.parser.record.citations import Citation


class Pointer(Light):
    """A short ref such as "Smith 1999", which stands for a full citation elsewhere on the page."""

    raw: str
    names: tuple[str, ...] = ()
    year: str = ""  # with its letter: 1999b
    title: str = ""
    anchor: str = ""  # the target of a link within the page
    repeats: bool = False  # "Ibid."
    fallback: Citation | None = None  # what the ref says by itself, where that is a citation too


class Mention(Light):
    work: Citation | Pointer
    locator: str = ""
    quote: str = ""
    scope: str = ""  # see `identify`
    anchor: str = ""  # the name under which short refs find this work


def locator(pages: str, place: str = "") -> str:
    """Pages in the form that pandoc reads, then any other place in the work."""
    if not pages:
        return place
    pages = pages.removeprefix("pp.").removeprefix("p.").lstrip()
    label = "pp." if "–" in pages or "-" in pages or "," in pages else "p."
    return f"{label} {pages}, {place}" if place else f"{label} {pages}"


def failure(raw: str, reason: str, template: str = "") -> Citation:
    return Citation(parse_status="failed", reasons=(reason,), raw=raw, template=template)
