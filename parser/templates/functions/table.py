"""The table of parser functions and variables, by MediaWiki's ids.

A function takes a `Context` and its arguments, expanded and trimmed; a variable takes the context alone.
"""

from collections.abc import Callable

from wikiparsed.parser.gaps import Effect, gap_mark
from wikiparsed.parser.templates.functions import dates, languages, sections, text, titles, wikidata
from wikiparsed.parser.templates.functions.magic_words import MagicWords
from wikiparsed.parser.templates.functions.strings import STRING_FUNCTIONS
from wikiparsed.parser.wiki import Wiki

Function = Callable[..., str]


def _constant(answer: str) -> Function:
    return lambda *_: answer


def _constants(answer: str, words: str) -> dict[str, Function]:
    return dict.fromkeys(words.split(), _constant(answer))


# These expand their own arguments, so the compiler has them.
_COMPILED = ("if", "ifeq", "iferror", "ifexist", "ifexpr", "switch", "invoke", "tag")

_HASHED: dict[str, Function] = {
    "expr": text.expr,
    "time": dates.time,
    "timel": dates.time,
    "timef": dates.standard_time,
    "timefl": dates.standard_time,
    "titleparts": titles.title_parts,
    "rel2abs": titles.rel2abs,
    "special": titles.special_page,
    "speciale": lambda run, name, *_: text.wiki_encode(titles.special_page(run, name)),
    "formatdate": dates.format_date,
    "lst": sections.labelled,
    "lstx": sections.all_but_labelled,
    "lsth": sections.headed,
    "isbn": lambda run, number, *_: f"ISBN {number}",
    "interwikilink": languages.interwiki_link,
    "interlanguagelink": languages.language_link,
    "formal": lambda run, informal, *_: informal,
    "commaseparatedlist": lambda run, *items: run.wiki.language.messages["comma-separator"].join(items),
    "property": wikidata.plain_values,
    "statements": wikidata.linked_values,
    **STRING_FUNCTIONS,
    **_constants("", "coordinates related assessment translation isin"),
}

# These may stand with no colon, too.
_HASHED_VARIABLES: dict[str, Function] = {
    "language": text.language_name,
    "bcp47": languages.bcp47,
    "dir": languages.direction,
    "contentmodel": _constant("wikitext"),
}

# A dump does not hold their answers.
GUESSED = {
    **_constants("", "protectionlevel protectionexpiry"),
    **_constants("0", "pagesincategory pagesinnamespace pagesize numberingroup"),
}

_FUNCTIONS: dict[str, Function] = {
    "lc": lambda run, words, *_: words.lower(),
    "uc": lambda run, words, *_: words.upper(),
    "lcfirst": lambda run, words, *_: run.wiki.language.lower_first(words),
    "ucfirst": lambda run, words, *_: run.wiki.language.upper_first(words),
    "padleft": text.padleft,
    "padright": text.padright,
    "urlencode": text.urlencode,
    "anchorencode": text.anchorencode,
    "formatnum": text.formatnum,
    "plural": text.plural,
    "gender": text.gender,
    "grammar": lambda run, case, word="", *_: word,
    "bidi": lambda run, words, *_: words,
    "int": text.message,
    "msgnw": sections.verbatim,
    "shortdesc": text.short_description,
    "ns": titles.namespace_name,
    "nse": lambda run, name, *_: text.wiki_encode(titles.namespace_name(run, name)),
    **titles.URL_FUNCTIONS,
    "filepath": titles.file_path,
    **_constants("", "defaultsort displaytitle pagebanner"),
    **GUESSED,
}

_STATISTICS = [
    f"numberof{what}" for what in ["articles", "pages", "files", "edits", "users", "activeusers", "admins"]
]
_BOTH: dict[str, Function] = {
    **_HASHED_VARIABLES,
    **titles.TITLE_VARIABLES,
    **dates.REVISION_VARIABLES,
    "pageid": lambda run, *other: "" if other else str(run.page.read().page_id),
    "revisionid": lambda run, *other: "" if other else str(run.page.read().revision or "-"),
    **_constants("", "revisionuser cascadingsources pendingchangelevel noexternallanglinks"),
    # A dump does not hold the wiki's statistics.
    **{word: _constant(gap_mark(word.upper(), "missing", Effect.LOSES)) for word in _STATISTICS},
}

_VARIABLES: dict[str, Function] = {
    **dates.CLOCK_VARIABLES,
    "!": _constant("|"),
    "=": _constant("="),
    "sitename": lambda run: run.wiki.site.name,
    "servername": titles.server_name,
    "server": lambda run: "//" + titles.server_name(run),
    "scriptpath": _constant("/w"),
    "stylepath": _constant("/w/skins"),
    "articlepath": _constant("/wiki/$1"),
    "currentversion": lambda run: run.wiki.site.generator.rpartition(" ")[2],
    "contentlanguage": lambda run: run.wiki.language.code,
    "pagelanguage": lambda run: run.wiki.language.code,
    "userlanguage": lambda run: run.wiki.language.code,
    "wbreponame": _constant("Wikidata"),
    "directionmark": lambda run: "\u200f" if run.wiki.language.rtl else "\u200e",
    "revisionsize": lambda run: str(len(run.page.read().text.encode(errors="replace"))),
}

EAGER = _HASHED | _FUNCTIONS | _BOTH | _VARIABLES


def magic_words(wiki: Wiki) -> MagicWords:
    hashed = {*_HASHED, *_HASHED_VARIABLES, *_COMPILED}
    return MagicWords(wiki.language, {*hashed, *_FUNCTIONS, *_BOTH}, {*_BOTH, *_VARIABLES}, hashed)
