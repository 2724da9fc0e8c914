"""Odd pages for every part of the parser. As a program, this prints each with a hash of all that it gives.

python -m support.odd_pages SEED COUNT
"""

import hashlib
import random
import re
import sys
from pathlib import Path

import msgspec
import yaml

from support.pages import wiki_with
from support.wikitext import PIECES
from wikiparsed import ArticleProfile, parse_article
from wikiparsed.parser.templates.functions.table import EAGER

NUMBERS = ["0", "1", "-1", "2.5", "-0", "1e15", "9007199254740993", "9007199254740992", "1e400", "12"]
VALUES = [*NUMBERS, "", " ", "a", "É b", "2001-02-03", "Y-m-d", "en", "Talk:A/b", "%d+", "[[a]]", "{{gone}}"]
PREFIXES = ["", "", "-", "not", "trunc", "trunc", "floor", "ceil", "abs", "ln", "exp", "sqrt"]
INFIXES = ["+", "-", "*", "/", "mod", "fmod", "^", "e", "round", "=", "<", "and", "or"]
LUA_CALLS = [
    *(f"mw.language.new('ru'):{name}" for name in ["plural", "formatNum", "formatDate", "formatDuration"]),
    *(f"mw.ustring.{name}" for name in ["sub", "find", "gsub", "match", "char", "byteoffset", "codepoint"]),
    *(f"mw.text.{name}" for name in ["split", "jsonDecode", "nowiki", "truncate", "decode"]),
    *("mw.title.new", "mw.title.makeTitle", "os.date", "frame:preprocess", "frame:callParserFunction"),
]
WORD = re.compile(r"\w+|\W")


def cases():
    paths = sorted(Path(__file__).parents[1].glob("cases/*.yaml"))
    return [case for path in paths for case in yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)]


def mutated(rng, text, other):
    words = WORD.findall(text)
    for _ in range(rng.randint(1, 3)):
        at, cut = rng.randint(0, len(words)), rng.randint(0, len(other))
        words[at : at + rng.randint(0, 2)] = [
            rng.choice(["", *rng.choices(PIECES + VALUES, k=2), other[cut:]])
        ]
    return "".join(words)


def arithmetic(rng):
    terms = [f"{rng.choice(PREFIXES)} {rng.choice(NUMBERS)}" for _ in range(rng.randint(1, 3))]
    first, second = rng.choices(NUMBERS, k=2)
    return f"{{{{#expr:{f' {rng.choice(INFIXES)} '.join(terms)}}}}} {{{{#ifeq:{first}|{second}|same|other}}}}"


def function_call(rng):
    name, arguments = rng.choice(sorted(EAGER)), "|".join(rng.choices(VALUES, k=rng.randint(1, 4)))
    return " ".join(f"{{{{{spelling}:{arguments}}}}}" for spelling in (name, f"#{name}", name.upper()))


def lua_call(rng):
    arguments = rng.choices([*NUMBERS, *map(repr, VALUES), "nil", "true"], k=rng.randint(1, 4))
    call = f"{rng.choice(LUA_CALLS)}({', '.join(arguments)})"
    return f"return {{f = function(frame) return mw.dumpObject{{pcall(function() return {call} end)}} end}}"


def odd_cases(rng, count):
    known = cases()
    for _ in range(count):
        case, other = rng.choices(known, k=2)
        yield case | {"wikitext": mutated(rng, case["wikitext"], other["wikitext"])}
        yield {"wikitext": f"{arithmetic(rng)} {function_call(rng)}"}
        if rng.random() < 0.2:
            yield {"wikitext": "{{#invoke:M|f}}", "pages": {"Module:M": lua_call(rng)}}


def outcome(case):
    wiki = wiki_with(case.get("pages"), case.get("language", "en"), case.get("expand", "reader"))
    article = parse_article(case["wikitext"], title=case.get("title", "Test"), wiki=wiki)
    views = [article.serialize(), article.text, article.claims, article.tables]
    article.profile = ArticleProfile.DOCUMENT
    return hashlib.sha256(msgspec.msgpack.encode([article, *views, article.markdown])).hexdigest()[:16]


if __name__ == "__main__":
    for odd in odd_cases(random.Random(sys.argv[1]), int(sys.argv[2])):
        print(outcome(odd), ascii([odd["wikitext"], odd.get("pages")]))
