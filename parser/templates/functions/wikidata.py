"""`#property` and `#statements`."""

from wikiparsed.parser.gaps import gap_mark
from wikiparsed.parser.templates.functions.context import Context
from wikiparsed.parser.templates.meter import STEP
from wikiparsed.parser.wikidata.client import Client, Unanswered
from wikiparsed.parser.wikidata.values import snaks_wikitext

_STATEMENT_WORK = 20 * STEP


def _values(run: Context, name: str, options: tuple[str, ...], *, rich: bool) -> str:
    client = run.wiki.derived(Client)
    named = {key.strip(): value.strip() for key, _, value in (option.partition("=") for option in options)}
    try:
        entity = named.get("from", "").upper() or client.item_of(run.page.read())
        statements = client.best_statements(entity, client.property_id(name)) if entity and name else []
        run.meter.charge(_STATEMENT_WORK * (1 + len(statements)))
        return snaks_wikitext(client, [statement.get("mainsnak", {}) for statement in statements], rich=rich)
    except Unanswered:
        return gap_mark("#statements" if rich else "#property", "wikidata")


def plain_values(run: Context, name: str, *options: str) -> str:
    return _values(run, name, options, rich=False)


def linked_values(run: Context, name: str, *options: str) -> str:
    return _values(run, name, options, rich=True)
