# On the page Freedonia, with the entities of support/wikidata.py and an index for enwiki and dewiki.
# GAP stands for a sentence that is left out.
wikitext:
  "{{#property:P297}}": FD
  "{{#property:p1082}}": 1,234,567
  "{{#property:P2046}}": 30,528.5±0.5 square kilometre
  "{{#property:capital}}": Firefly
  "{{#property:P31}}": republic
  "{{#property:P571}}": 4 October 1830
  "{{#property:P580}}": October 1830, 1830s, 20th century
  "{{#property:P582}}": 15 March 44 BCE
  "{{#property:P625}}": 50°38'28"N, 4°40'5"W, 51°S, 5°E
  "{{#property:P1448}}": Hail, [[Freedonia]] {{x}}
  "{{#statements:P1448}}": Hail, [[Freedonia]] {{x}}
  "{{#property:P122}}": unknown value
  "{{#property:P41}}": Flag.svg
  "{{#property:P5061| from = q4 }}": km²
  "{{#property:P297|from=}}": FD
  "{{#if:{{#property:P999}}|some|none}}": none
  "{{#property:P47}}": GAP
  "{{#property:P279|from=Q3}}": GAP
  "{{#property:P1|from=Q404}}": GAP
german:
  "{{#property:P1082}}": 1.234.567
  "{{#property:P31}}": Republik
  "{{#property:P571}}": 4. Oktober 1830
  "{{#property:P580}}": Oktober 1830, 1830–1839, 1901–2000
  "{{#property:P582}}": 15. März 44 v. Chr.
  "{{#property:P122}}": GAP
# `wb` is mw.wikibase, and `item` the page's entity.
lua:
  wb.getEntityIdForCurrentPage(), wb.getEntityIdForTitle("firefly_(city)"), item.type: Q1Q2item
  wb.getLabel(), wb.getLabelByLang("Q1", "fr"), wb.getDescription(): FreedoniaLibertoniea country
  wb.getLabelWithLang("Q2"): Fireflymul
  tostring(wb.getLabelByLang("Q2", "en")), tostring(wb.getSitelink("Q3")): nilnil
  wb.getSitelink("Q2"), item:getSitelink("dewiki"), wb.getBadges("Q1")[1]: Firefly (city)FreedonienQ17437796
  item.labels.fr.value, item.aliases.en[1].value, item.sitelinks.dewiki.site: LibertonieLand of the Freedewiki
  '#wb.getAllStatements("Q1", "P1082"), #wb.getBestStatements("Q1", "P1082"), #item.claims.P47': "312"
  item:getBestStatements("capital")[1].mainsnak.datavalue.value.id, tostring(item.claims.P999): Q2nil
  wb.renderSnaks(item:getBestStatements("P1082")[1].qualifiers): "2014"
  wb.renderSnak(item:getBestStatements("P1082")[1].references[1].snaks.P248[1]): The Almanac
  item:formatPropertyValues("P1082", {wb.entity.claimRanks.RANK_NORMAL, 0}).value: 900, 1
  item:formatStatements("P36").label, item:formatStatements("P36").value: capitalFirefly
  item:getProperties()[1], mw.text.jsonEncode(mw.clone(item).descriptions.en.value): P297"a country"
  wb.getReferencedEntityId("Q1", "P36", {"Q2"}), tostring(wb.getReferencedEntityId("Q1", "P31", {"Q9"})): Q2false
  wb.getEntity("P36").datatype, tostring(wb.entityExists("Q3")), wb.getEntity("Q3"):getLabel(): wikibase-itemtruerepublic
  '"near ", wb.getLabel("Q404") or "Q404"': GAP
  '"near ", item:formatPropertyValues("P47").value': GAP
  wb.getSitelink("Q3", "frwiki"): GAP
  wb.getEntity("Q404").id: GAP
  wb.getEntity(item.claims.P47[2].mainsnak.datavalue.value.id).id: Q404
# On the page Belgium, with English Wikipedia's modules and the sample of real entities.
real:
  "{{#property:P297}}": BE
  "{{#invoke:Wd|property|qualifier|P1082|P585}}": 11,150,516 (1 January 2014)
  "{{#invoke:Wd|property|raw|P36}}": Q239
  "{{#invoke:Wd|property|P36}}": GAP
  "{{#invoke:Wd|property|linked|Q142|P37}}": French
  "{{#invoke:WikidataIB|getValue|P625|fwd=ALL|osd=no|noicon=true}}": 51°N 5°E
  "{{#invoke:WikidataIB|getValue|P17|qid=Q84|fwd=ALL|osd=no|noicon=true|rank=best}}": United Kingdom
  "{{#invoke:Wikidata|getDateValue|P571|FETCH_WIKIDATA|dmy}}": 4 October 1830
  "{{#invoke:Wikidata|labelIn|fr}}": Belgique
