"""The patterns of hand-written citations, built from named parts and a language's words.

They read marked text in which only italics and external links keep their marks. Every repeat is
bounded or possessive.
"""

import re
from typing import Final

from wikiparsed.parser.citations.dialect import Dialect
from wikiparsed.parser.citations.identifiers import schemes
from wikiparsed.parser.citations.patterns import Pattern, any_of
from wikiparsed.parser.citations.spelling import words
from wikiparsed.parser.record.marks import BREAK, END, ITALIC, ITALIC_END, URL

Words = dict[str, str]  # a pattern for each list under `words` in the data files

_IN_PATTERNS: Final = (
    *(
        "date_link",
        "no_date",
        "pages",
        "pages_after",
        "volume",
        "issue",
        "part",
        "ordinal",
        "edition",
        "editor",
    ),
    *("edited_by", "translated_by", "published_by", "within", "by", "source", "via", "and", "others", "see"),
    *("same", "cited_before", "particle"),
)
_DASH: Final = r"[-–—‑]"
_YEAR: Final = r"(?:(?:1[4-9]|20)\d\d|[^\D0-9]{4})(?![\d年년])"
_NUMERALS: Final = rf"(?:\d|[IVXLC]{{1,7}}\b|[ivxlc]{{1,7}}\b) (?:[\d.:,\ #]|{_DASH}|[a-e]\b|ff?\b){{0,30}}"
_PAGE: Final = r"(?: [A-Za-z]{0,2}\d{1,7}+[A-Za-z]?\b | [ivxlc]{1,7}+\b )"
_RANGE: Final = rf"{_PAGE} (?:\.?\ ?{_DASH}{{1,2}}\ ?{_PAGE})? (?:\ ?ff?\b\.?)?"
_A_DATE: Final = rf"{_YEAR}(?!{_DASH}) | \d++\.?\ \p{{L}}{{3}}"
_PAGES: Final = rf"{_RANGE} (?: ,\ ?(?!{_A_DATE}) {_RANGE} ){{0,12}}"
_DAY: Final = rf"\d\d?(?!\d)(?:\p{{Ll}}{{2}}\b|[.º])? (?:\ ?{_DASH}\ ?\d\d?(?!\d))?"
_VOLUME: Final = r"(?P<volume>\d{1,4}+(?:[-–/]\d{1,3}+(?!\d))?[A-Z]?|[IVXLC]{1,7}+)"
_CAPITALISED: Final = r"\p{Lu}[\p{L}\p{M}'’-]{1,30}+"
_INITIALS: Final = r"(?:\p{Lu}\p{Ll}?\.[ -]?){1,4}+"
_AROUND_A_LINK: Final = rf'{URL}[^{END}]*+{END}[.,]?"'  # whose label may hold quotation marks of its own
_QUOTED: Final = rf"""
    (?<![\p{{L}}\d]|\p{{L}}\ \()    # in brackets after a name, it is a nickname
    (?: "(?!{_AROUND_A_LINK})(?P<quoted>.{{1,400}}?)"(?![\p{{L}}\d])
      | '(?P<quoted>\p{{Lu}}.{{1,300}}?)(?:'(?=[,.]|$)|(?<=[,.])')
      | ‘(?P<quoted>.{{1,300}}?)’(?![\p{{L}}\d]) )
    | “(?P<quoted>[^”]{{1,400}}+)” | „(?P<quoted>[^“”]{{1,400}}+)[“”] | «(?P<quoted>[^»]{{1,400}}+)»
    | 「(?P<quoted>[^」]{{1,400}}+)」 | 〈(?P<quoted>[^〉]{{1,400}}+)〉"""
_IN_ITALICS: Final = rf"""
    # In brackets, italics are a translation or a language.
    {ITALIC}(?<!\(.)(?P<italic>[^{ITALIC_END}]++){ITALIC_END}
    | 『(?P<italic>[^』]{{1,400}}+)』 | 《(?P<italic>[^》]{{1,400}}+)》"""
_SENTENCE_END: Final = rf"""
    \.(?<=[\p{{L}}\d){ITALIC_END}]{{3}}\.|\d\.)(?:\ |$)    # not after an initial or a short abbreviation
    | \ (?<=[?!]\ )(?=\p{{Lu}}) | \ (?:[-–—]|//)\ | [。।{BREAK}]"""


class Grammar:
    def __init__(self, dialect: Dialect) -> None:
        self.names = dialect.names
        self.months = dialect.months
        self.place_before_year = dialect.place_before_year

        def phrases(*kinds: str) -> frozenset[str]:
            return frozenset(phrase for kind in kinds for phrase in dialect.words[kind])

        self.not_titles = phrases("not_title", "others", "same", "cited_before")
        self.joiners = phrases("see", "and", "within", "by", "source")
        self.minor_words = phrases("particle", "and", "editor") | set(" ".join(phrases("others")).split())
        self.date_words = phrases("season") | set(self.months)
        self.genres = phrases("genre")
        self.formats = phrases("format")
        self.fillers = self.joiners | self.formats | self.not_titles | phrases("date_link") | dialect.weekdays
        self.conjunctions, self.legal_forms = phrases("and"), phrases("legal_form")
        self.articles, self.generic_labels = dialect.words["article"], phrases("generic_label")
        self.source_words = {
            kind: (_plain(phrases(kind)), tuple(dialect.words[f"{kind}_ending"]))
            for kind in ("publisher", "periodical", "institution")
        }
        self.places = _plain(phrases("place"))

        word = {kind: _spellings(dialect.words[kind]) for kind in _IN_PATTERNS}
        word |= {kind: f"(?i:{any_of(phrases(kind))})" for kind in ("accessed_after", "archive_name")}
        word |= {kind: f"(?i:{any_of(phrases(kind), backwards=True)})" for kind in ("accessed", "archived")}
        self.title = Pattern(rf"{URL}(?P<link>[^{END}]++){END} | {_IN_ITALICS} | {_QUOTED}")
        self.whole_citation = Pattern(rf"""[\p{{L}})][.,]\ (?!')(?: {_QUOTED} ) (?=[.,]?\ \S|$)
            | ^\p{{Lu}}[^\d():]{{2,80}}\ \({_YEAR}\)\.\ \p{{Lu}}""")
        self.sentence_end = Pattern(_SENTENCE_END)
        self.lead_in = re.compile(
            rf"[\s*•]*+(?:\([a-zа-я][^\d()A-Z]{{1,14}}\) ?)?(?:{word['see']}\.?[,:]? )?"
        )
        self.archive_notice = Pattern(_archive_notice(word))
        self.date_label = Pattern(_date_label(word))
        self.date_link = Pattern(rf"(?r) (?<!\p{{L}}) (?:{word['date_link']}:?\ ){{1,2}}")
        self.date_label_after = Pattern(
            rf"\ ?(?: {word['accessed_after']} | (?P<archived>{_archive(word)}) )"
        )
        self.numerals = Pattern(rf"{_NUMERALS}$")
        self.numerals_at_end = Pattern(rf"(?r) [,\ ]\ ? (?=[\dIVXivx]++[.:]\d){_NUMERALS} \.?")
        self.pages = Pattern(_pages(word))
        self.date_after_names = Pattern(_date_after_names(word))
        self.editor_mark = Pattern(_editor_mark(word))
        self.name_separator = Pattern(rf",?\ {word['and']}\ | ,\ ? | /")
        self.people = Pattern(_people(word))
        self.within = Pattern(_within(word))
        self.credit = Pattern(_credit(word))
        self.detail = Pattern(_detail(word))
        self.short_ref = Pattern(_short_ref(word))

    def is_filler(self, text: str) -> bool:
        """Words such as "see", "published on" and "PDF file", which name nothing."""
        text = text.lower()
        return (
            self.fillers.issuperset(text.split())
            or text in self.fillers
            or text.partition("-")[0] in self.formats
        )


def _plain(phrases: frozenset[str]) -> frozenset[str]:
    return frozenset(" ".join(words(phrase)) for phrase in phrases)


def _spellings(phrases: list[str]) -> str:
    """Lower-case, capitalised and, if short, upper-case: quicker to search for than any case at all."""
    short = [phrase.upper() for phrase in phrases if len(phrase) <= 4]
    return any_of([*phrases, *map(str.capitalize, phrases), *short])


def _pages(word: Words) -> str:
    pages = rf"{_PAGES} (?:\ {word['and']}\ {_RANGE})?"
    return rf"""(?: {word["pages"]}\.?\ ?(?P<pages>{pages})
                  | (?P<pages>\d[-–—.\d]{{0,14}}+)\ ?{word["pages_after"]} )"""


def _date(word: Words) -> str:
    """Any word may stand for the month; whoever uses the match looks it up."""
    link = rf"(?:{word['date_link']}\ )?"
    name = r"\p{L}[\p{L}\p{M}]{2,19}+"
    month = rf"(?P<month>{name})\.? (?:(?:\ {_DAY})?{_DASH}{name}|/{name})? ,?"
    return rf"""(?: \d{{4}}[-/.]\d\d?[-/.]\d\d?(?!\d) | \d\d?[-/.]\d\d?[-/.]\d{{4}}(?!\d)
        | \d{{4}}[年년](?:\ ?\d\d?[月월](?:\ ?\d\d?[日일])?)?
        | \d\d?\.\ \d\d?\.\ {_YEAR} | {_YEAR}\.\ \p{{Ll}}{{3,12}}+\.?\ \d\d?\b
        | \d\d?\ \p{{Ll}}{{5}}\ \d\d?,?\ (?:\p{{Ll}}{{3}}\ )?{_YEAR}    # Vietnamese numbers its months
        | (?:{_DAY}\ {link})? {month}\ (?:{_DAY},?\ |{link}) (?P<year>{_YEAR})
          (?![-/.]\d\d?[-/.]\d) )"""


def _date_label(word: Words) -> str:
    """Read backwards from a date."""
    link = rf"(?:\ \(PDF\))? [.:,：]?\ ? (?:{word['date_link']}:?\ ){{0,2}}"
    return rf"(?r) (?<!\p{{L}}) (?: {word['accessed']} | (?P<archived>{word['archived']}) ) {link}"


def _archive(word: Words) -> str:
    return rf"(?:[-–,，]\ ?|\p{{L}}{{1,4}}\ ){{0,3}}? {word['archive_name']}"


def _archive_notice(word: Words) -> str:
    """What follows the link to an archived copy: its date, and the archive's name or host."""
    name = rf"(?: {_archive(word)} | \p{{L}}{{1,4}}\ [a-z]++\.[a-z]{{2,5}}+\b )"
    return rf"""(?: ,?\ ?(?:{word["date_link"]}\ )? (?P<date>{_date(word)}) )? (?:\ ?{name})?"""


def _date_after_names(word: Words) -> str:
    enclosed = r"(?P<date>[^()（）]{0,24}?(?<!\d)\d{4}(?!\d)[^()（）]{0,16}+)"
    return rf"""[(（] (?: {enclosed} | {word["no_date"]}\.? ) [)）]
        | (?<=^|[.,]\ ) (?P<date>{_date(word)}|{_YEAR}[a-z]?) (?=[.,:]|\ ?$)"""


def _editor_mark(word: Words) -> str:
    """Without brackets or a full stop, "Ed" is somebody's name."""
    return rf""",?\ ?\({word["editor"]}\.?\)
        | ,?\s{word["editor"]}\b (?:\.|(?<!\s\p{{Lu}}\p{{Ll}})) (?=[,:]|[.\ ]*+$)"""


def _people(word: Words) -> str:
    """Names that are sure to be names, before a title that nothing marks."""
    family = rf"(?:{word['particle']}\ ){{0,2}} {_CAPITALISED}"
    separator = rf"(?: [,;]?\ ?{word['and']}\ | [,;]\ )"
    person = rf"""(?: (?:{_CAPITALISED}\ )?{_INITIALS}{family} (?=[.:]|{separator}|$)
        | {family},?\ (?:{_CAPITALISED}\ )?{_INITIALS} | {family}\ \p{{Lu}}{{1,3}}+\b )"""
    spelled_out = rf"(?: {family},\ {_CAPITALISED}(?=[.,]\ ) | {_CAPITALISED}\ {family}(?=:\ ) )"
    return rf"""(?>{person}|{spelled_out}) (?>{separator}{person}){{0,30}}+ (?:,?\ {word["others"]}\.?)?
        (?: [.,:]\ | (?<=\.\ ) | (?<=\.)\ | $ )"""


def _within(word: Words) -> str:
    """`In A. Smith (ed.),` before the title of a book."""
    return rf"""[\s.,]*+ (?:{word["within"]}:?|//)\  (?P<editors>[^{ITALIC}{URL}]{{0,200}}+)
        (?={URL}?{ITALIC})"""


def _credit(word: Words) -> str:
    return rf"""[-–\ .,;(]*+
        (?: (?P<editors>{word["edited_by"]}) | (?P<translators>{word["translated_by"]})
          | (?P<via>{word["via"]}) | (?P<publisher>{word["published_by"]}) | (?P<author>{word["by"]})
          | {word["source"]} | (?P<within>{word["within"]}) )
        [.:]?\ """


def _detail(word: Words) -> str:
    """One of the details that follow a title."""
    lone_year = rf"""(?<=^|[(,.;:、]\ ?|\D–\ ?|{ITALIC_END}\ |\ \ )
        (?P<date>{_YEAR}(?:{_DASH}\d{{2,4}}+|[a-z])?)
        (?=[.,;:)।]|\ [(–\p{{L}}]|\ ?$) (?!:\ ?\d|\ \(\d\d?\))"""
    issue = rf"\((?!{word['pages']}\.|[^()]{{1,20}}\ {word['edition']}\b)(?P<issue>[^()]{{1,20}}+)\)"
    return rf"""
        {_IN_ITALICS}
        | \( (?: (?P<edition>[^()]{{1,30}}?)\ {word["edition"]}\.?
               | {word["within"]}\ (?P<language>\p{{Lu}}[^()]{{2,30}}+)
               | (?P<aside>\p{{L}}[-\p{{L}}\ .]{{1,25}}+) (?:[;,]\ [\d.,]++\ ?[kKMG][^()]{{0,20}}+)? ) \)
        | \((?P<issue>[^()]{{1,20}}+)\):\ ?(?P<range>{_PAGES})
        | \((?<={ITALIC_END}\ ?\()(?P<issue>\d\d?)\) (?:,\ (?P<range>{_PAGES}))?
        | (?<![\p{{Latin}}\p{{Cyrillic}}\d]) (?=[\p{{L}}\d№§])
          (?: (?P<label>{schemes().label}) (?![a-z]) [:\ ]*+ | (?P<doi>)(?=10\.\d{{4,9}}/)
            | {_pages(word)}
            | {word["volume"]}\.?\ ?{_VOLUME}\b
            | {word["issue"]}\.?\ ?(?P<issue>\d[-–/\d]{{0,9}}+|[IVX]{{1,5}}+\b)
            | (?P<place>{word["part"]}\.?\ ?(?:\d[-–\d.]{{0,10}}(?<!\.)(?:ff?\b)?|[IVXLC]{{1,7}}+\b))
            | (?P<date>{_date(word)}) | {lone_year}
            | {_VOLUME} (?: \ ?{issue} (?:(?:\ ?[:,]\ ?|\ (?!{_A_DATE}))(?P<range>{_PAGES}))?
                          | \ ?:\ ?(?P<range>{_PAGES}) | ,\ (?P<range>\d++{_DASH}\d++) )
            | (?<=\),\ )(?P<pages>{_PAGES})(?=\.?$)
            | (?P<edition>\d\d?\p{{Ll}}{{0,2}}\.?|{word["ordinal"]})\ {word["edition"]}\b\.?
            | \p{{Latin}}++\ ?(*SKIP)(*FAIL) )    # no detail starts inside a word"""


def _short_ref(word: Words) -> str:
    """`Smith & Doe (1999), p. 3`; `Smith, Beans, p. 3`; `Ibid.`"""
    place = rf"(?:{word['volume']}|{word['part']})\.?\ ?[\dIVX][\w.]{{0,6}}(?<!\.)"
    numbered = rf"(?=.[^\ \dIVX]{{0,12}}+\ ?[\dIVX]) (?:{word['pages']}\.?\ ?\d|{place})"
    name = rf"(?!{numbered})(?: {_CAPITALISED} | \p{{Lu}}\. | \p{{Lo}}{{2,6}}+ )"
    joiner = rf"(?: [,/]?\ ?(?:{word['and']}\ )?(?:{word['particle']}[ -]){{0,2}} )"
    gap = r"[,.:\ ]*+"
    return rf"""\(?
        (?: (?P<same>{ITALIC}?{word["same"]}\b\.?{ITALIC_END}?)
          | (?P<names>(?>{joiner}{name}){{1,7}}+) (?:,?\ {ITALIC}?{word["others"]}\.?{ITALIC_END}?)? )?
        {gap} (?: {ITALIC}?(?P<before>{word["cited_before"]})\.?{ITALIC_END}?
                | {ITALIC}(?P<title>[^{ITALIC_END}]{{1,200}}+){ITALIC_END} )?
        {gap} (?: [(\[（]?(?P<year>{_YEAR}[a-z]?)\b[)\]）]? )?
        {gap} (?P<place>{place} (?:,\ {place})? )?
        {gap} (?: {_pages(word)} (?P<rest>.*+) | (?P<pages>{_PAGES}) (?:\.?\ \p{{Ll}}{{1,4}}+)? )?
        [.)\ ]*+$"""
