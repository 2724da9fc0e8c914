"""A wiki small enough to work out its whole graph on paper."""

import pyarrow.parquet as pq

PAPER = "{{cite journal|last=%s|first=Ann|year=2001|title=Caffeine|journal=Brew Studies|doi=10.1000/abc}}"
HOSTILE = '=cmd("x")&\'1'

PAGES = {
    "Coffee": (
        "{{Infobox song|name=Coffee|genre=[[Tea]]}}\n"
        "'''Coffee''' is not [[tea]], [[Chai|spiced tea]] or [[Coffee|itself]]. It has [[Nowhere]] to go."
        f"<ref name=a>{PAPER % 'Lee'}</ref> Twice.<ref name=a/>"
        "<ref>{{cite web|title=Roasts|url=https://www.Example.org/r|date=2010}}</ref> "
        "See [https://coffee.example/a the site].\n\n"
        "== See also ==\n* [[Espresso]]\n\n[[Category:Drinks]][[Category:Seeds]]"
    ),
    "Tea": (
        f"Tea is not [[Java_(drink)|java]] or [[Ping]].<ref>{PAPER % 'Li'}</ref>"
        "{{Mystery}}[[Category:Drinks]]"
    ),
    "Espresso": "Strong [[coffee]]: [[:Category:Drinks]].{{Mystery}}{{Mystery}}[[Category:Strong drinks]]",
    "Whisky": "Stronger.<ref group=note>By far.</ref>[[Category:Spirits]][[de:Whisky]]",
    "Java": (
        "'''Java''' may be:\n* [[Java (drink)]]\n* [[Java (island)]]\n* [[Java (drink)|again]]\n"
        "== See also ==\n* [[Tea]]\n__DISAMBIG__"
    ),
    "January 1": "A day.\n{|\n! Hours\n|-\n| 24\n|}",
    "2000": "A year.",
    "Calendar": "[[January 1]], [[1 January]], [[2000-01-01]], [[1999-01-01]] and [[2 January]].",
    HOSTILE: (
        "Odd.<ref>{{cite book|title=&lt;script&gt;alert(1)&lt;/script&gt;|publisher=&lt;img src=x&gt;}}</ref>"
        "[[Category:Strong drinks]]"
    ),
    "Chai": "#REDIRECT [[Tea#Spiced]]",
    "Java (drink)": "#REDIRECT [[Joe]]",
    "Joe": "#REDIRECT [[Cup of joe]]",
    "Cup of joe": "#REDIRECT [[coffee]]",
    "Ping": "#REDIRECT [[Pong]]",
    "Pong": "#REDIRECT [[Ping]]",
    "Into loop": "#REDIRECT [[Ping]]",
    "Self": "#REDIRECT [[Self]]",
    "Lost": "#REDIRECT [[Nowhere]]",
    "Shortcut": "#REDIRECT [[Help:Contents]]",
    "Category:Drinks": "About [[Tea]].[[Category:Spirits]][[Category:Food]]",
    "Category:Strong drinks": "[[Category:Drinks]]",
    "Category:Spirits": "[[Category:Strong drinks]]",
    "Help:Contents": "Help.",
}
ID = {title: page_id for page_id, title in enumerate(PAGES, start=1)}


def read(release, table, *columns):
    """The table's rows: whole as dicts, or the named columns as tuples."""
    rows = pq.read_table(release / table, partitioning=None).to_pylist()
    return [tuple(row[name] for name in columns) for row in rows] if columns else rows
