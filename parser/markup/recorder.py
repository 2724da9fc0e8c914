"""Note the links that finished marked text holds."""

from wikiparsed.parser.findings import Findings
from wikiparsed.parser.record.links import ExternalLink, LinkKind
from wikiparsed.parser.record.marks import ADDRESS_AND_LABEL, LINK, PAGE_AND_LABEL, SEPARATOR, URL
from wikiparsed.parser.record.plain import plain_line
from wikiparsed.parser.wiki import Wiki


def record_links(marked: str, kind: LinkKind, wiki: Wiki, findings: Findings) -> None:
    if URL in marked:
        findings.external_links += [
            ExternalLink(url, plain_line(label)) for url, label in ADDRESS_AND_LABEL.findall(marked)
        ]
    if LINK not in marked:
        return
    links: list[tuple[str, str]] = PAGE_AND_LABEL.findall(marked)
    targets, anchors = [target for target, _ in links], [anchor for _, anchor in links]
    if not "".join(anchors).isprintable():
        anchors = plain_line(SEPARATOR.join(anchors)).split(SEPARATOR)
    namespaces = [_namespace(target, wiki) if ":" in target else 0 for target in targets]
    if any(namespace < 0 for namespace in namespaces):
        kept = [at for at, namespace in enumerate(namespaces) if namespace >= 0]
        targets = [targets[at] for at in kept]
        anchors, namespaces = [anchors[at] for at in kept], [namespaces[at] for at in kept]
    findings.links.extend(targets, namespaces, anchors, kind)


def _namespace(target: str, wiki: Wiki) -> int:
    """Negative for what is no page of this wiki: other wikis, special pages and media."""
    title = wiki.titles.parse(target)
    return -1 if title is None or title.interwiki else title.ns
