"""Record what the definitions of routed templates link to, though their text is not shown."""

from wikiparsed.parser.findings import Findings
from wikiparsed.parser.markup.reader import Markup


def record_asides(asides: list[str], markup: Markup, findings: Findings, *, links: bool) -> None:
    """Their categories, and with `links` those links that the page does not have already.

    An infobox or a citation has recorded the links in its arguments, and its definition repeats them.
    """
    columns, external = findings.links, findings.external_links
    own_links, own_external = len(columns.target), len(external)
    for aside in dict.fromkeys(asides):
        markup.record(aside, links=links)
    if not links:
        return
    targets = set(columns.target[:own_links])
    new = [at for at in range(own_links, len(columns.target)) if columns.target[at] not in targets]
    columns.target[own_links:] = [columns.target[at] for at in new]
    columns.target_ns[own_links:] = [columns.target_ns[at] for at in new]
    columns.anchor[own_links:] = [columns.anchor[at] for at in new]
    columns.kind[own_links:] = [columns.kind[at] for at in new]
    urls = {link.url for link in external[:own_external]}
    external[own_external:] = [link for link in external[own_external:] if link.url not in urls]
