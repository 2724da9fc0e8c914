# Hungarian has no list of headings, so only what a section holds can tell.
- name: a list of addresses
  language: hu
  wikitext: "Szöveg.\n== Linkek ==\nHivatalos:\n* [https://a.example Oldal]\n=== Más ===\n* Térkép: https://b.example\nEz egy csonk."
  text: Szöveg.
  markdown: Szöveg.
- name: the document profile keeps it
  language: hu
  profile: document
  wikitext: "Szöveg.\n== Linkek ==\n* [https://a.example Oldal]"
  markdown: "Szöveg.\n\n## Linkek\n\n- [Oldal](https://a.example)"
- name: described sites close only at the end
  language: hu
  wikitext: "== Iskolák ==\n* [https://a.example Első], a város legrégibb iskolája\n== Múlt ==\nRégi város.\n== Linkek ==\n* [https://a.example Oldal], a város hivatalos honlapja"
  text: "Iskolák\n\nElső, a város legrégibb iskolája\n\nMúlt\n\nRégi város."
- name: prose with a link under it stays
  language: hu
  wikitext: "== Múlt ==\nRégi város.\n* [https://a.example Forrás]"
  text: "Múlt\n\nRégi város.\n\nForrás"
- name: addresses that cite a list's entries close nothing
  language: hu
  wikitext: "== Díjak ==\n* 1999, első díj [https://a.example]\n* 2001, második díj [https://b.example]"
  text: "Díjak\n\n1999, első díj\n2001, második díj"
- name: a listed heading leaves the text too
  wikitext: "Tea.\n== See also ==\n* [[Coffee]]\n== Further reading ==\nA long book."
  text: Tea.
- name: a listed heading over prose amid the article
  pages: {"Template:Tale": "Two chronicles tell of his reign, and they seldom agree on a date or even on the name of a battle."}
  wikitext: "== Sources ==\n{{Tale}} {{Tale}} {{Tale}} {{Tale}} {{Tale}} [[Bede]]\n== Life ==\nHe ruled."
  headings: [Sources, Life]
- name: works and pages close after the references, and are content before them
  language: hu
  wikitext: "== Művei ==\n* ''Versek'', 1901\n== Falvak ==\n* [[Ada]]\n== Jegyzetek ==\n<references/>\n== Irodalom ==\n* Kiss: ''Élete'', 1950\n== Lásd még ==\n* [[Vers]]"
  text: "Művei\n\nVersek, 1901\n\nFalvak\n\nAda"
- name: references with no heading of their own close nothing
  language: hu
  wikitext: "== Falvak ==\n* [[Ada]]\n* [[Bak]]\n<references/>"
  text: "Falvak\n\nAda\nBak"
- name: a list of statements, with the page's footer after it
  language: hu
  wikitext: "== Érdekességek ==\n* Egy híres énekes rokona.\n;Források\n* [https://a.example Életrajz]\n* [https://b.example Interjú]"
  headings: [Érdekességek]
