"""The numbers of the months, by their names."""

from functools import cache

from wikiparsed.parser.language import load_language


@cache
def month_numbers(*codes: str) -> dict[str, int]:
    """Full, genitive and short names, in lower case with no stop. Where languages differ, the last wins."""
    return {
        name.lower().rstrip("."): number
        for language in map(load_language, codes)
        for names in (language.months, language.months_genitive, language.months_short)
        for number, name in enumerate(names, 1)
    }
