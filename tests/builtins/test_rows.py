"""What holds for every row of every language."""

import inspect
import random
import re
import subprocess
import sys
from collections import Counter

import pytest
import yaml

from support.pages import wiki_with
from wikiparsed import Wiki, parse_article
from wikiparsed.parser.builtins import BuiltinCall, editions, english, find_builtin
from wikiparsed.parser.builtins.patterns import compile_pattern
from wikiparsed.parser.builtins.words import load_words
from wikiparsed.parser.datafiles import DATA, load_data
from wikiparsed.parser.findings import Findings
from wikiparsed.parser.markup.reader import Markup
from wikiparsed.parser.page import Page
from wikiparsed.parser.templates.expansion.expander import Expander
from wikiparsed.parser.unicode import upper_first
from wikiparsed.parser.vocabulary import load_vocabulary, split_names
from wikiparsed.parser.wiki import Site

TABLES = sorted(path.stem for path in (DATA / "builtins").glob("*.yaml"))
NUMBERS = "0 -0 1 -1 2 5 12 31 99 0.0 .5 5. 1, 1e99 1e-99 1/2 1/0 -9999 2000 1-2 1x2x3 2000-02-31 0000-00-00"
WORDS = """² ٣ May to +/- m ft in ftin K hand Mach mpgus e15ly /km2 $/ha ym N W de x-y USA on off yes no
    mid pre ri9 table out flip unit2 x dms and preunit [[a|b]] [[ {0} % # | '' <b> A.jpg http://a // \x7f"""
OPTION_NAMES = """abbr adj disp order frac sigfig round comma spell lk sp e u df format url title1 image1
    1900 ² cols link labels"""
ODD_NUMBERS = [*NUMBERS.split(), "", "9" * 14, "9" * 5000]
ODD_VALUES = [*ODD_NUMBERS, *WORDS.split(), " ", "\n* a"]
OPTIONS = [*OPTION_NAMES.split(), "Jan high"]
NAMES_IN_CODE = re.findall(r'get\("(\w+)"', inspect.getsource(english) + inspect.getsource(editions))


def rows(table, *sections):
    return [row for section in sections for row in load_data("builtins", table).get(section, {}).items()]


def caller(language):
    wiki, page, findings = Wiki(language), Page("Test", "", timestamp="2024-06-01T00:00:00Z"), Findings()
    run = Expander(wiki, page, Markup(wiki, page, findings), findings)
    return lambda args: BuiltinCall("Name", args, run)


def odd_arguments(chance, names):
    args = {str(number + 1): chance.choice(ODD_VALUES) for number in range(chance.randrange(8))}
    return args | {name: chance.choice(ODD_VALUES) for name in chance.sample(names, chance.randrange(5))}


@pytest.mark.parametrize("table", TABLES)
def test_no_arguments_make_a_handler_raise(table):
    chance, call = random.Random(table), caller("nl" if table == "common" else table)
    for _, pattern in rows(table, "templates", "pictures", "excerpts", "families"):
        handler = compile_pattern(pattern.replace("$1", "de"))
        names = OPTIONS + re.findall(r"\{[?~]?([^\W\d]\w*)", pattern) + NAMES_IN_CODE * ("{@e" in pattern)
        for _ in range(60 if "{@" in pattern else 5):
            assert isinstance(handler(call(odd_arguments(chance, names))), str)


@pytest.mark.parametrize("language", ["en", "pt", "ja"])
def test_no_arguments_make_convert_raise(language):
    chance, call = random.Random(language), caller(language)
    convert = find_builtin(Wiki(language), "Convert").handler
    kinds = [
        [split_names(codes)[0] for codes in units] for units in load_data("units", "units")["kinds"].values()
    ]
    for _ in range(2500):
        units = [*chance.choice(kinds), "ftin", "stlb", "e15ly", "zm", ""]
        parts = [chance.choice(ODD_NUMBERS), *chance.choice([[], ["to", "3"], ["x", "-2"], ["ft", "0"]])]
        parts += [
            chance.choice(units),
            " ".join(chance.sample(units, chance.randint(1, 2))),
            chance.choice(ODD_VALUES),
        ]
        args = odd_arguments(chance, OPTIONS[:11]) | {
            str(number): part for number, part in enumerate(parts, 1)
        }
        assert isinstance(convert(call(args)), str)


@pytest.mark.parametrize("table", TABLES)
def test_each_name_is_a_title_and_has_one_row(table):
    document = yaml.compose((DATA / "builtins" / f"{table}.yaml").read_text(encoding="utf-8"))
    sections = [rows for key, rows in document.value if key.value in ("templates", "pictures")]
    names = Counter(name for rows in sections for key, _ in rows.value for name in split_names(key.value))
    assert [name for name, count in names.items() if count > 1] == []
    assert [name for name in names if name != upper_first(name.strip()) or "_" in name] == []


@pytest.mark.parametrize("path", sorted((DATA / "vocabulary").glob("*.yaml")), ids=lambda path: path.stem)
def test_a_language_has_a_valid_vocabulary_and_words(path):
    vocabulary = load_vocabulary(path.stem)
    assert vocabulary.related_sections or path.stem == "common"
    assert vocabulary.related_sections <= vocabulary.closing_sections
    assert len(load_words(path.stem).hemispheres.split(",")) == 4


@pytest.mark.parametrize("table", TABLES)
def test_a_row_with_nested_branches_is_a_function_instead(table):
    patterns = [pattern for _, pattern in rows(table, "templates", "pictures", "excerpts", "families")]
    assert [
        pattern for pattern in patterns if re.search(r"\{if\}(?:(?!\{end\}).)*\{if\}", pattern, re.S)
    ] == []


def test_a_pattern_that_is_not_closed_is_refused():
    with pytest.raises(ValueError, match="lacks its"):
        compile_pattern("{if}{1}")


@pytest.mark.parametrize("name", ["F1", "URL", "Ship", "Fy", "Sclass", "Section link", "Sortname"])
def test_nested_calls_that_repeat_an_argument_stay_bounded(name):
    wikitext = f"{{{{{name}|" * 35 + "a" + "|b}}" * 35 + " End."
    text = parse_article(wikitext).text
    assert len(text) < 8_000_000
    assert text.strip().endswith("End.")


def test_off_wikipedia_the_dumps_definition_goes_first():
    pages = wiki_with({"Template:Convert": "the local one"}).pages
    wiki = Wiki(site=Site("en", base="https://games.example/wiki/Main"), pages=pages)
    assert parse_article("{{convert|5|km}}, {{frac|3|4}}", wiki=wiki).text.strip() == "the local one, 3⁄4"


def test_names_do_not_depend_on_what_was_parsed_before():
    """Built-ins and Lua share Babel's cache of locales."""
    script = (
        "from wikiparsed.parser.builtins.cldr import cldr_names; from babel import Locale;"
        "cldr_names('languages', 'de'); print(Locale('de').list_patterns['standard']['middle'])"
    )
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "{0}, {1}\n"
    )
