"""Find a page in a store by its title, as a reader would type it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from functools import partial
from typing import NamedTuple

from wikiparsed.errors import UnusableInputError
from wikiparsed.parser.article import Article
from wikiparsed.parser.titles import CATEGORY
from wikiparsed.parser.wiki import Wiki
from wikiparsed.storage.scratch import scratch_database
from wikiparsed.storage.store import Store

_SUGGESTIONS = 5
_EARLY_LETTERS = 6
_ALPHABET = 32  # the letters of one script lie within this many code points of each other


class ArticleNotFoundError(UnusableInputError, KeyError):
    """The run has no page of that title. `suggestions` holds the nearest titles."""

    suggestions: tuple[str, ...] = ()

    def __str__(self) -> str:
        return str(self.args[0])


class Found(NamedTuple):
    title: str
    stream_id: int


def find(store: Store, wiki: Wiki, title: str) -> Found | None:
    """The page that `title` leads to, after redirects."""
    return _follow(store, _spelling(store, wiki, title))[1]


def resolve(store: Store, wiki: Wiki, title: str) -> Found:
    """As `find`, but a miss raises an error that says why, with near titles."""
    trail, found = _follow(store, _spelling(store, wiki, title))
    if found:
        return found
    if trail[-1] in trail[:-1]:
        raise ArticleNotFoundError(f"{title!r} is a redirect loop: {' -> '.join(map(repr, trail))}")
    if len(trail) > 1:
        raise ArticleNotFoundError(f"{title!r} redirects to {trail[-1]!r}, which is not in {store.run}")
    named = wiki.titles.parse(trail[0])
    if (
        named
        and named.ns not in (CATEGORY, *wiki.settings.content_namespaces)
        and not store.info.options.include_non_main
    ):
        raise ArticleNotFoundError(
            f"{store.run} holds only articles and categories; for {title!r}, run with --include-non-main"
        )
    near = near_titles(store, trail[0])
    where = f"{store.run}" if store.complete else f"{store.run}, which is incomplete"
    mend = f"did you mean {', '.join(map(repr, near))}?" if near else "check the spelling"
    error = ArticleNotFoundError(f"no page {title!r} in {where}; {mend}")
    error.suggestions = tuple(near)
    raise error


def read_article(store: Store, found: Found) -> Article:
    return store.page(found.stream_id, found.title, Article)


def aliases(title: str, redirects_to: Callable[..., list[str]]) -> list[str]:
    """Every title that leads to this one, through any number of redirects."""
    found, newest = {title}, {title}
    while newest := set(redirects_to(*newest)) - found:
        found |= newest
    return sorted(found - {title})


@contextmanager
def alias_finder(store: Store) -> Iterator[Callable[[str], list[str]]]:
    """`aliases`, for use on many titles."""
    if store.complete:
        yield partial(aliases, redirects_to=store.redirects_to)
        return
    # An unfinished store has no title index yet, and each look-up there reads every title.
    with scratch_database("CREATE TABLE redirects (title, target)") as database:
        redirects = ((title, target) for _, title, target in store.titles() if target)
        database.executemany("INSERT INTO redirects VALUES (?, ?)", redirects)
        database.execute("CREATE INDEX by_target ON redirects (target)")

        def redirects_to(*targets: str) -> list[str]:
            query = "SELECT title FROM redirects WHERE target = ?"
            return [title for target in targets for (title,) in database.execute(query, [target])]

        yield partial(aliases, redirects_to=redirects_to)


def near_titles(store: Store, title: str) -> list[str]:
    """Titles that differ a little from this one, nearest first, and then those that begin with it."""
    neighbours = store.titles_near(title)
    candidates = set(neighbours)
    if store.complete:
        # A slip in the first letters sorts far away, so look where each such slip would have been.
        for spelling in _early_slips(title):
            candidates.update(store.titles_near(spelling, 1))
    by_folded: dict[str, list[str]] = {}
    for candidate in sorted(candidates):
        by_folded.setdefault(candidate.casefold(), []).append(candidate)
    close = get_close_matches(title.casefold(), by_folded, _SUGGESTIONS, cutoff=0.7)
    longer = [near for near in neighbours if near.casefold().startswith(title.casefold())]
    return list(dict.fromkeys([near for folded in close for near in by_folded[folded]] + longer))[
        :_SUGGESTIONS
    ]


def _early_slips(title: str) -> set[str]:
    slips = {title.capitalize(), title.title()}
    for at in range(min(len(title), _EARLY_LETTERS)):
        head, tail = title[:at], title[at:]
        slips |= {head + tail[1:], head + tail[1:2] + tail[0] + tail[2:]}
        point = ord(tail[0].lower()[0])
        nearby = map(chr, range(max(0, point - _ALPHABET), min(point + _ALPHABET, sys.maxunicode)))
        alphabet = {letter.lower() for letter in nearby if letter.isalpha()}
        slips |= {head + letter + rest for letter in alphabet for rest in (tail, tail[1:])}
    return {slip[:1].upper() + slip[1:] for slip in slips}


def _spelling(store: Store, wiki: Wiki, title: str) -> str:
    title = title.encode(errors="replace").decode().strip()
    if wiki.article_path:
        title = title.removeprefix(wiki.article_path)
    # A dump may hold a title that today's rules would change or refuse.
    if store.locate(title):
        return title
    parsed = wiki.titles.parse(title)
    return parsed.full if parsed else title


def _follow(store: Store, title: str) -> tuple[list[str], Found | None]:
    trail = {title: None}
    while location := store.locate(title):
        if location.target is None:
            return list(trail), Found(title, location.stream_id)
        title = location.target
        if title in trail:
            return [*trail, title], None
        trail[title] = None
    return list(trail), None
