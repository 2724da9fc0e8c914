"""Notes that point to other articles."""

from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.builtins.lists import series
from wikiparsed.parser.builtins.numbers import integer
from wikiparsed.parser.builtins.words import words

_CONTINUES = "and"  # the argument that adds one more page to the last use


def hatnote(call: BuiltinCall, text: str) -> str:
    return text and f'<div class="hatnote">{text}</div>'


def page(call: BuiltinCall, target: str, label: str = "") -> str:
    if not target or "[[" in target:
        return target
    target = target.lstrip(":")
    if not label and "#" in target and "|" not in target:
        label = target.replace("#", " §\xa0", 1).strip()
    return f"[[:{target}|{label}]]" if label and "|" not in target else f"[[:{target}]]"


def pages(call: BuiltinCall, conjunction: str = "") -> str:
    """Every argument as a link, with the labels `l1`, `l2`..."""
    links = [
        page(call, target, call.get(f"l{number}", f"label {number}", f"label{number}"))
        for number, target in enumerate(call.items(), 1)
    ]
    return conjunction.join(links) if conjunction else series(call, *links)


def disambiguation_page(call: BuiltinCall, title: str) -> str:
    return page(call, words(call).disambiguation_title.format(title or call.page.read().title))


def uses(call: BuiltinCall, skipped: str, title: str) -> str:
    """After `skipped` arguments come pairs of a use and its page. Either may be blank."""
    own = words(call)
    rest = call.positional()[integer(skipped) or 0 :]
    found: list[tuple[str, list[str]]] = []
    for use, target in zip(rest[::2], [*rest[1::2], ""], strict=False):
        if use == _CONTINUES and found and target:
            found[-1][1].append(page(call, target))
        elif use or target:
            found.append((use, [page(call, target) or disambiguation_page(call, title[:255])]))
    return " ".join(
        own.for_see.format(use=use or own.other_uses, pages=series(call, *links))
        for use, links in found or [("", [disambiguation_page(call, title)])]
    )


def disambiguation_pages(call: BuiltinCall) -> str:
    return series(call, *(disambiguation_page(call, title) for title in call.items()))


def redirects(call: BuiltinCall, count: str) -> str:
    """The titles after the first argument, which says how many there are, in quotation marks."""
    return series(call, *(f'"{title}"' for title in call.positional()[1 : 1 + (integer(count) or 1)]))
