"""Gather the facts of every language from Debian's `mediawiki` package into parser/data/.

apt-get install --no-install-recommends mediawiki php-cli
python scripts/gather_languages.py [/usr/share/mediawiki]
"""

import html
import json
import re
import subprocess
import sys
from collections import ChainMap
from pathlib import Path
from typing import Any

import yaml

DATA = Path(__file__).resolve().parents[1] / "parser" / "data"
HEADER = "# Written by scripts/gather_languages.py.\n"
MONTHS = "january february march april may june july august september october november december"
WEEKDAYS = "sunday monday tuesday wednesday thursday friday saturday"
CALENDAR_MESSAGES = {
    "months": MONTHS.replace("may", "may_long").split(),
    "months_genitive": [f"{month}-gen" for month in MONTHS.split()],
    "months_short": [month[:3] for month in MONTHS.split()],
    "weekdays": WEEKDAYS.split(),
    "weekdays_short": [day[:3] for day in WEEKDAYS.split()],
}
# What templates and modules build an article's text from. A dump holds only messages that its wiki changed.
MESSAGES = """
    and blanknamespace brackets colon-separator comma-separator editsection ellipsis exif-unknowndate hide
    mainpage parentheses percent pipe-separator quotation-marks semicolon-separator show toc word-separator
""".split()  # noqa: SIM905
DATE_KINDS = ("time", "date", "both", "pretty", "monthonly")
# MediaWiki has these in code.
DOTTED_CAPITAL = ("az", "kaa", "tr")


def python_pattern(pcre: str) -> str:
    return re.sub(r"\\x\{([0-9A-Fa-f]+)\}", lambda code: f"\\U{int(code[1], 16):08x}", pcre)


def link_trail(pcre: str) -> str:
    trail = re.fullmatch(r"/\^\((.*)\)\(\.\*\)\$/\w*", pcre)
    assert trail, pcre
    return python_pattern(trail[1])


def namespaces(source: dict[str, Any]) -> dict[int, list[str]]:
    names = {int(number): [name] for number, name in source.get("namespaceNames", {}).items()}
    others = [(number, alias) for alias, number in source.get("namespaceAliases", {}).items()]
    for number, by_gender in source.get("namespaceGenderAliases", {}).items():
        others += [(number, alias) for alias in by_gender.values()]
    for number, alias in others:
        if isinstance(number, int) or number.isdigit():  # a few aliases name no namespace
            names.setdefault(int(number), []).append(alias)
    return {number: [name.replace("_", " ") for name in names[number]] for number in sorted(names)}


def number_facts(source: dict[str, Any]) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    if "separatorTransformTable" in source:
        separators = source["separatorTransformTable"] or {}
        facts["group_separator"] = separators.get(",", ",")
        facts["decimal_separator"] = separators.get(".", ".")
    if "digitTransformTable" in source:
        digits = source["digitTransformTable"] or {}
        facts["digits"] = "".join(digits.get(digit, digit) for digit in "0123456789")
    if "minimumGroupingDigits" in source:
        facts["minimum_grouping_digits"] = source["minimumGroupingDigits"] or 1
    if source.get("digitGroupingPattern"):
        facts["grouping_pattern"] = source["digitGroupingPattern"]
    return facts


def syntax_facts(source: dict[str, Any]) -> dict[str, Any]:
    words = {word: list(entry.values()) for word, entry in source.get("magicWords", {}).items()}
    facts: dict[str, Any] = {
        "namespaces": namespaces(source),
        "magic_words": {word: entry[1:] for word, entry in words.items()},
    }
    facts = {key: value for key, value in facts.items() if value}
    if source.get("fallback"):
        facts["fallbacks"] = [code.strip() for code in source["fallback"].split(",")]
    if "linkTrail" in source:
        facts["link_trail"] = link_trail(source["linkTrail"])
    if "linkPrefixExtension" in source:
        letters = source.get("linkPrefixCharset", r"a-zA-Z\x{80}-\x{10ffff}")
        facts["link_prefix"] = f"[{python_pattern(letters)}]" if source["linkPrefixExtension"] else ""
    if "rtl" in source:
        facts["rtl"] = source["rtl"]
    return facts


def read_messages(root: Path, code: str) -> dict[str, Any]:
    files = [root / "languages/i18n" / folder / f"{code}.json" for folder in ("", "exif")]
    return {
        key: text for file in files if file.exists() for key, text in json.loads(file.read_bytes()).items()
    }


def calendar_facts(messages: dict[str, Any]) -> dict[str, list[str]]:
    if "may_long" in messages:
        for month, key in zip(MONTHS.split(), CALENDAR_MESSAGES["months"], strict=True):
            messages.setdefault(f"{month}-gen", messages.get(key))
    return {
        fact: [messages[key] for key in keys]
        for fact, keys in CALENDAR_MESSAGES.items()
        if all(messages.get(key) for key in keys)
    }


def variants(root: Path, code: str) -> list[str]:
    source = (root / f"includes/language/converters/{code.title()}Converter.php").read_text(encoding="utf-8")
    listed = re.search(r"function getLanguageVariants\(\).*?\[(.*?)\]", source, re.DOTALL)
    assert listed, code
    return re.findall(r"'([\w-]+)'", listed[1])


def date_formats(languages: dict[str, Any], code: str) -> dict[str, str]:
    """How the language writes a date for a reader with no preference."""
    nearest = [code, *syntax_facts(languages[code]).get("fallbacks", []), "en"]
    sources = [languages.get(each, {}) for each in nearest]
    style = next(source["defaultDateFormat"] for source in sources if "defaultDateFormat" in source)
    style = style.removesuffix(" or mdy")
    formats = ChainMap(*(source.get("dateFormats", {}) for source in sources))
    return {kind: formats[f"{style} {kind}"] for kind in DATE_KINDS if f"{style} {kind}" in formats}


def write(path: Path, facts: dict[str, Any]) -> None:
    text = yaml.safe_dump(facts, allow_unicode=True, sort_keys=False, default_flow_style=None, width=200)
    path.write_text(HEADER + text, encoding="utf-8")


def main() -> None:
    root = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/mediawiki")
    script = Path(__file__).with_name("language_facts.php")
    found = json.loads(subprocess.run(["php", script, root], stdout=subprocess.PIPE, check=True).stdout)
    newer = yaml.safe_load(Path(__file__).with_name("newer_languages.yaml").read_bytes())
    names = {code: facts["name"] for code, facts in newer.items()} | found["names"]
    write(DATA / "wiki" / "language_names.yaml", dict(sorted(names.items())))
    dated = [
        code
        for code, source in found["languages"].items()
        if {"dateFormats", "defaultDateFormat"} & {*source}
    ]
    write(
        DATA / "wiki" / "date_formats.yaml", {code: date_formats(found["languages"], code) for code in dated}
    )
    for code, facts in newer.items():
        write(DATA / "languages" / f"{code}.yaml", facts)
    for code, name in found["names"].items():
        source = found["languages"].get(code, {})
        facts = {"name": name} | syntax_facts(source) | number_facts(source)
        messages = read_messages(root, code)
        facts |= calendar_facts(messages)
        if own := {key: html.unescape(messages[key]) for key in MESSAGES if key in messages}:
            facts["messages"] = own
        if code in DOTTED_CAPITAL:
            facts["dotted_capital"] = True
        if code == "en":
            facts.setdefault("minimum_grouping_digits", 1)
            words = source["magicWords"].items()
            facts["case_sensitive_words"] = [word for word, entry in words if int(entry["0"])]
        # English has one variant, Pig Latin, for MediaWiki's own tests.
        elif code in found["with_variants"].values():
            facts["variants"] = variants(root, code)
        write(DATA / "languages" / f"{code}.yaml", facts)


if __name__ == "__main__":
    main()
