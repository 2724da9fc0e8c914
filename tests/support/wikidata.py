"""A small made-up Wikidata, in the layout of its JSON dump."""

import json

ENTITY = "http://www.wikidata.org/entity/"
KINDS = {"amount": "quantity", "time": "time", "latitude": "globecoordinate", "text": "monolingualtext"}


def snak(property_id, value, datatype="string"):
    if value in ("somevalue", "novalue"):
        return {"snaktype": value, "property": property_id}
    if isinstance(value, int):
        value, kind = {"entity-type": "item", "numeric-id": value}, "wikibase-entityid"
    else:
        kind = "string" if isinstance(value, str) else KINDS[next(iter(value))]
    datavalue = {"value": value, "type": kind}
    return {"snaktype": "value", "property": property_id, "datavalue": datavalue, "datatype": datatype}


def statement(property_id, value, rank="normal", datatype="string", **more):
    return {"mainsnak": snak(property_id, value, datatype), "type": "statement", "rank": rank, **more}


def entity(entity_id, labels, sitelinks=None, *statements, **more):
    claims = {}
    for each in statements:
        claims.setdefault(each["mainsnak"]["property"], []).append(each)
    return {
        "type": "item" if entity_id[0] == "Q" else "property",
        "id": entity_id,
        "labels": {code: {"language": code, "value": label} for code, label in labels.items()},
        "claims": claims or [],
        "sitelinks": {
            wiki: {"site": wiki, "title": title, "badges": ["Q17437796"] * (title == "Freedonia")}
            for wiki, title in (sitelinks or {}).items()
        },
        **more,
    }


def moment(time, precision):
    return {"time": f"{time}T00:00:00Z", "precision": precision}


ENTITIES = [
    entity(
        "Q3",
        {"en": "republic", "de": "Republik", "fr": "république"},
        {"frwiki": "République"},
        statement("P279", 6),
    ),
    entity(
        "Q1",
        {"en": "Freedonia", "fr": "Libertonie"},
        {"enwiki": "Freedonia", "dewiki": "Freedonien", "enwikivoyage": "Freedonia (country)"},
        statement("P297", "FD", datatype="external-id"),
        statement("P31", 3),
        statement("P36", 2),
        statement("P47", 2),
        statement("P47", 404),
        statement("P1082", {"amount": "+900", "unit": "1"}),
        statement(
            "P1082",
            {"amount": "+1234567", "unit": "1", "upperBound": "+1234567", "lowerBound": "+1234567"},
            "preferred",
            qualifiers={"P585": [snak("P585", moment("+2014-00-00", 9))]},
            references=[{"hash": "a", "snaks": {"P248": [snak("P248", 5)]}}],
        ),
        statement("P1082", {"amount": "+1", "unit": "1"}, "deprecated"),
        statement(
            "P2046",
            {"amount": "+30528.5", "unit": ENTITY + "Q4", "upperBound": "+30529", "lowerBound": "+30528"},
        ),
        statement("P571", moment("+1830-10-04", 11)),
        *(
            statement("P580", moment(*each))
            for each in [("+1830-10-00", 10), ("+1834-00-00", 8), ("+1901-00-00", 7)]
        ),
        statement("P582", moment("-0044-03-15", 11)),
        statement("P625", {"latitude": 50.641111, "longitude": -4.668056, "precision": 0.00027777777777778}),
        statement("P625", {"latitude": -51, "longitude": 5, "precision": 1}),
        statement("P1448", {"text": "Hail, [[Freedonia]] {{x}}", "language": "la"}),
        statement("P41", "Flag.svg", datatype="commonsMedia"),
        statement("P122", "somevalue"),
        descriptions={"en": {"language": "en", "value": "a country"}},
        aliases={"en": [{"language": "en", "value": "Land of the Free"}]},
    ),
    entity("Q2", {"mul": "Firefly"}, {"enwiki": "Firefly (city)"}),
    entity("Q4", {"en": "square kilometre"}, {}, statement("P5061", {"text": "km²", "language": "en"})),
    entity("Q5", {"en": "The Almanac"}),
    entity("Q6", {"en": "state"}),
    entity("Q7", {"en": "Sylvania"}, {"frwiki": "Sylvanie"}),
    entity("P36", {"en": "capital"}, datatype="wikibase-item"),
    entity("P297", {"en": "code"}, {}, statement("P1630", "https://iso.example/$1"), datatype="external-id"),
]

PAGE_PROPS = rb"""-- MySQL dump 10.19
-- Host: db1    Database: enwiki
CREATE TABLE `page_props` (`pp_page` int(10));
INSERT INTO `page_props` VALUES (1,'wikibase-badge-Q17437798','',NULL),(1,'wikibase_item','Q1',NULL),
(2,'displaytitle','(2,\'wikibase_item\',\'Q9\')',NULL),(3,'wikibase_item','Q77',NULL);
-- Dump completed on 2024-03-01 10:06:23
"""


def dump_json(entities=ENTITIES):
    return (
        "[\n" + ",\n".join(json.dumps(each, separators=(",", ":")) for each in entities) + "\n]\n"
    ).encode()
