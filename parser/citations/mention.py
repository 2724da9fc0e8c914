"""What a ref says about one work, before the page's works are settled."""

from wikiparsed.parser.record.citations import Citation


class Pointer:
    """A short ref such as "Smith 1999", which stands for a full citation elsewhere on the page."""

    def __init__(
        self, raw: str, names: tuple[str, ...] = (), year: str = "", title: str = "", anchor: str = ""
    ) -> None:
        self.raw = raw
        self.names = names
        self.year = year  # with its letter: 1999b
        self.title = title
        self.anchor = anchor  # the target of a link within the page
        self.repeats = False  # "Ibid."
        self.fallback: Citation | None = None  # what the ref says by itself, where that is a citation too


class Mention:
    def __init__(
        self, work: Citation | Pointer, locator: str = "", quote: str = "", scope: str = "", anchor: str = ""
    ) -> None:
        self.work = work
        self.locator = locator
        self.quote = quote
        self.scope = scope  # see `identify`
        self.anchor = anchor  # the name under which short refs find this work


def locator(pages: str, place: str = "") -> str:
    """Pages in the form that pandoc reads, then any other place in the work."""
    if not pages:
        return place
    pages = pages.removeprefix("pp.").removeprefix("p.").lstrip()
    label = "pp." if "–" in pages or "-" in pages or "," in pages else "p."
    return f"{label} {pages}, {place}" if place else f"{label} {pages}"


def failure(raw: str, reason: str, template: str = "") -> Citation:
    return Citation(parse_status="failed", reasons=(reason,), raw=raw, template=template)
