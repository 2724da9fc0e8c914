"""Web addresses. A record keeps its address as given; only identity looks through the spelling."""

import re
from typing import Final
from urllib.parse import unquote

from wikiparsed.parser.entities import decode_entities

_HOST: Final = re.compile(r"(?:[A-Za-z]{3,6}+:)?//(?:www\d?\.)?([^/?#]*+)")
_BOUNDED: Final = re.compile(r"[^\x00-\x20\x7f<]++")
_TRACKING: Final = ("utm_", "fbclid=", "gclid=")
_ARCHIVES: Final = re.compile(
    r"""(?:[a-z]{3,6}:)?//(?:www\.)?
    (?: (?:web\.|wayback\.)?archive\.org/web/ | archive\.(?:today|is|ph|li|md|fo|vn)/ | webcitation\.org/
      | ghostarchive\.org/ | wayback\.archive-it\.org/ | webarchive\.[a-z.]++/ | arquivo\.pt/wayback/ )""",
    re.VERBOSE,
)
_COPY_OF: Final = re.compile(r"[/=](https?://.++)")


class Address:
    def __init__(self, host: str, path: str, fragment: str) -> None:
        self.host = host  # in lower case, without www
        self.path = path  # with the query
        self.fragment = fragment


def tidy_url(value: str) -> str:
    """The address in a template's parameter, without the markup or words that strayed in with it."""
    if value.isprintable() and not (" " in value or ";" in value or "<" in value or value[0] == "["):
        return value
    found = _BOUNDED.search(decode_entities(value))
    if found and found[0][0] == "[":
        return found[0].strip("[]")
    return found[0] if found else ""


def is_archive(url: str) -> bool:
    return _ARCHIVES.match(url) is not None


def split_url(url: str) -> Address | None:
    """The parts of an address, or of the page that it is an archived copy of."""
    found = _HOST.match(url)
    if found is None:
        return None
    path = url[found.end() :]
    if "://" in path and is_archive(url) and (original := _COPY_OF.search(path)):
        found = _HOST.match(original[1]) or found
        path = original[1][found.end() :]
    path, _, fragment = path.partition("#")
    return Address(found[1].lower().removesuffix(":80"), path, fragment)


def page_key(address: Address) -> str:
    """Equal for two spellings of one page's address."""
    host, path, fragment = address.host, address.path, address.fragment
    if "?" in path:
        path, _, query = path.partition("?")
        kept = "&".join([pair for pair in query.split("&") if pair and not pair.startswith(_TRACKING)])
        path = f"{path.rstrip('/')}?{kept}" if kept else path.rstrip("/")
    else:
        path = path.rstrip("/")
    if "%" in path:
        path = unquote(path, errors="backslashreplace")
    # A fragment is a place in the page, unless the site's scripts use it to choose the page.
    if fragment and ("/" in fragment or "!" in fragment or "=" in fragment.removeprefix("page=")):
        path = f"{path}#{fragment}"
    return host + path
