- name: a cite template is never expanded
  pages: {"Template:Cite book": expanded}
  wikitext: "a<ref>{{cite book|last=Ames|year=1990|title=Tides}}</ref>"
  citations: [ames__1990__tides]
- name: a wrapper fills in the record
  pages: {"Template:Tide tables": "{{cite book|last=Ames|year={{{1}}}|title=Tides}}"}
  wikitext: "a<ref>{{tide tables|1990}}</ref>"
  citations: [ames__1990__tides]
- name: a template that invokes the citation module is a cite template
  language: eo
  pages: {"Template:Verko": "{{#invoke:Citation/CS1|citation|CitationClass=book}}"}
  wikitext: "a<ref>{{verko|last=Ames|year=1990|title=Tides}}</ref>"
  citations: [ames__1990__tides]
- name: a module called in a template's place takes its route
  wikitext: "a<ref>{{#invoke:cite book||last=Ames|year=1990|title=Tides}}</ref>"
  citations: [ames__1990__tides]
- name: a ref in a dropped template is kept
  wikitext: "a {{no such|{{nor this|b<ref>{{cite book|last=Ames|year=1990|title=Tides}}</ref>}}}}"
  text: a
  citations: [ames__1990__tides]
- name: an infobox is known by its class, and lends its categories
  language: eo
  pages:
    Template:Urbo: |-
      {| class="infobox"
      | {{{nomo}}} [[Urbo]] {{#if:{{{haveno|}}}|[[Category:Havenoj]]|[[Category:Sen haveno]]}}
      |}<includeonly>[[Category:Urboj en {{{lando}}}|x]]</includeonly><noinclude>[[Category:Ŝablonoj]]</noinclude>
  wikitext: "{{urbo|nomo=Brest|lando=Francio|haveno=jes}}\nTeksto."
  text: Teksto.
  infoboxes: [{nomo: Brest, lando: Francio, haveno: jes}]
  categories: [Havenoj, Urboj en Francio]
  links: []
- name: an infobox is known by what it calls
  language: eo
  pages:
    Template:Urbo: "{{kesto|data1={{{nomo}}}}}{{#if:{{{nomo|}}}||[[Category:Sennoma]]}}"
    Template:Kesto: "{{#invoke:Infobox|infobox}}"
  wikitext: "{{urbo|nomo=Brest}}"
  infoboxes: [{nomo: Brest}]
- name: a box with prose beside it is expanded
  language: eo
  pages: {"Template:Urbo": "<div class=\"infobox\">{{{1}}}</div>\n{{{1}}} estas urbo."}
  wikitext: "{{urbo|Brest}}"
  text: Brest estas urbo.
- name: an infobox that holds its own data gives that data
  pages: {"Template:Infobox neon": "{{Infobox element|symbol=Ne}}", "Template:Infobox element": "{{{symbol}}}"}
  wikitext: "{{infobox neon}}"
  infoboxes: [{symbol: Ne}]
- name: a navbox is dropped with its links
  language: eo
  pages: &navbox
    Template:Riveroj: "{{breto|listo=[[Nilo]]}}"
    Template:Breto: "{{#switch:{{{ene|}}}|jes=|#default=<div class=\"navbox\">}}{{{listo}}}{{#switch:{{{ene|}}}|jes=|#default=</div>}}"
  wikitext: "[[Akvo]]\n{{riveroj}}"
  links: [Akvo]
- name: expand all keeps a navbox's links and not its text
  language: eo
  expand: all
  pages: *navbox
  wikitext: "[[Akvo]]\n{{riveroj}}"
  text: Akvo
  links: [Akvo, Nilo]
- name: expand all records an infobox, its links and its refs once
  expand: all
  pages: {"Template:Infobox town": "{{Infobox|data1={{{river}}} [[Town]]<ref>Own note</ref>}}", "Template:Infobox": "{{{data1}}}"}
  wikitext: "{{infobox town|river=[[Nile]]<ref>{{cite book|last=Ames|year=1990|title=Tides}}</ref>}}"
  infoboxes: [{river: Nile}]
  links: [Nile, Town]
  citations: [ames__1990__tides, anonymous__0000__own-note]
- name: a stub mark is known by its class
  language: eo
  pages: {"Template:Eta": "<table class=\"stub\"><tr><td>Helpu!</td></tr></table>[[Category:Etaj]]"}
  wikitext: "Teksto.\n{{eta}}"
  text: Teksto.
  stub: true
  categories: [Etaj]
- name: a stub mark under a condition that fails marks nothing
  pages: {"Template:Maybe": "{{#if:{{{1|}}}|{{stub}}}}", "Template:Stub": x}
  wikitext: "Text. {{maybe}}"
  stub: false
- name: a dropped banner still marks a disambiguation page
  language: eo
  pages: {"Template:Multaj": "<div class=\"metadata\">Multaj sencoj.</div>__DISAMBIG__"}
  wikitext: "Teksto.\n{{multaj}}"
  text: Teksto.
  disambiguation: true
- name: a built-in yields to a definition that plainly means something else
  pages: {"Template:Convert": "Turn {{{1}}} into {{{2}}}"}
  wikitext: "{{convert|lead|gold}}"
  text: Turn lead into gold
- name: a portable infobox is an infobox
  pages: {"Template:Hero": "<infobox><title source=\"name\"/><data source=\"age\"><label>Age</label></data></infobox>"}
  wikitext: "{{hero|name=Ada|age=9}}\nText."
  text: Text.
  infoboxes: [{name: Ada, age: "9"}]
- name: a table under a condition is still a box
  pages: {"Template:Hero": "{{#if:{{{name|}}}|\n{{{!}} class=\"infobox\"\n{{!}} {{{name}}}\n{{!}}}\n}}"}
  wikitext: "{{hero|name=Ada}}"
  infoboxes: [{name: Ada}]
- name: only a module's main function stands for the built-in of its name
  wikitext: "a {{#invoke:nowrap|main|b}} {{#invoke:nowrap|other|c}} d"
  text: a b d
- name: a box at the side with a row for each argument is an infobox, whatever its class
  language: eo
  pages:
    Template:Lando: |-
      {| style="float: right"
      |-
      | Urbo || {{{urbo}}}
      |-
      | Mono || {{{mono}}}
      |-
      | Lingvo || {{{lingvo|}}} {{{dua|}}}
      |}
  wikitext: "{{lando|urbo=Lima|mono=Suno}}\nTeksto."
  text: Teksto.
  infoboxes: [{urbo: Lima, mono: Suno}]
- name: a table of figures at the side is no infobox
  language: eo
  pages: {"Template:Pluvo": "{| align=right\n|-\n| {{{a}}} || {{{b}}} || {{{c}}} || {{{d}}}\n|}"}
  wikitext: "{{pluvo|a=1|b=2|c=3|d=4}}"
  infoboxes: []
- name: a box that opens unless it is embedded is an infobox
  language: eo
  pages: {"Template:Kesto": "{{#ifeq:{{{ene|}}}|jes||<table class=\"infobox\">}}<tr><td>{{{nomo}}}</td></tr>{{#ifeq:{{{ene|}}}|jes||</table>}}"}
  wikitext: "{{kesto|nomo=Brest}}"
  infoboxes: [{nomo: Brest}]
- name: a line that asks for an edit and sets a category is a stub mark
  language: eo
  pages: {"Template:Eta": "''Helpu [{{fullurl:{{FULLPAGENAME}}|action=edit}} pligrandigi] ĝin.''[[Category:Etaj]]"}
  wikitext: "Teksto.\n{{eta}}"
  text: Teksto.
  stub: true
- name: a banner that asks for an edit is none
  language: eo
  pages: {"Template:Aĉa": "<div style=\"border:1px solid\">''[{{fullurl:{{FULLPAGENAME}}|action=edit}} Riparu]''</div>[[Category:Aĉaj]]"}
  wikitext: "Teksto.\n{{aĉa}}"
  stub: false
- name: a stub box that a module draws marks its page
  language: eo
  pages:
    Template:Eta: "{{#invoke:Skatolo|fari}}"
    Module:Skatolo: "return {fari = function() return '<div class=\"metadata\" id=\"stub\">Helpu!</div>' end}"
  wikitext: "Teksto.\n{{eta}}"
  text: Teksto.
  stub: true
- name: the wiki's own list names its disambiguation templates
  language: eo
  pages: {"MediaWiki:Disambiguationspage": "* [[Template:Multaj]]", "Template:Multaj": "''Multaj sencoj.''"}
  wikitext: "Teksto.\n{{multaj}}"
  text: Teksto.
  disambiguation: true
- name: a template may have the disambiguation switch in its own language
  language: cs
  pages: {"Template:Mnoho": "<div class=\"metadata\">Mnoho.</div>__ROZCESTNÍK__"}
  wikitext: "Text.\n{{mnoho}}"
  disambiguation: true
- name: an excerpt has the other article's prose, and not its boxes or categories
  pages:
    Tide: "{{short description|Sea}}\n{{infobox x|a=b}}\nIt {{nowrap|rises}}.<ref>Note</ref>\n\nIt falls.\n== Cause ==\nThe Moon.\n=== Sun ===\nLess.\n{{stub}}\n[[Category:Sea]]"
  wikitext: "{{excerpt|Tide}}\n{{excerpt|Tide|Cause}}\n{{excerpt|Tide#Sun}}\n{{excerpt|Tide|paragraphs=2}}"
  text: "It rises.\n\nIt falls.\n\nThe Moon.\n\nLess.\n\nIt falls."
  infoboxes: []
  categories: []
  stub: false
- name: an excerpt of itself ends
  pages: {Loop: "a {{excerpt|Loop}}"}
  wikitext: "Before. {{excerpt|Loop}} After."
  text: Before. After.
