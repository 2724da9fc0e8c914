- name: a sentence with a value from Wikidata is left out
  wikitext: "The town is old. It had {{#property:P1082}} people in 2020. It has a port."
  text: The town is old. It has a port.
  markdown: The town is old. It has a port.
  gaps: [["#property", wikidata, "It had ⟦gap: wikidata⟧ people in 2020."]]
- name: the document profile marks the place
  profile: document
  wikitext: "It is old. [[Oslo]] had ''{{#property:P1082}}'' people."
  markdown: "It is old. [Oslo](Oslo) had *⟦gap: wikidata⟧* people."
- {name: first and last sentences, wikitext: "{{#property:P1}} people live here. It is old. Its mayor is {{#statements:P6}}.", text: It is old.}
- {name: a value opens a later sentence, wikitext: "It is old. {{#property:P1}} people live here. It is flat.", text: It is old. It is flat.}
- {name: a value ends a sentence, wikitext: "Its mayor is {{#property:P6}}. It is old.", text: It is old.}
- {name: a bracket goes alone, wikitext: "Oslo (old (pop. {{#property:P1}}), flat) is big.", text: "Oslo (old, flat) is big."}
- {name: a bracket in a link is no bracket, wikitext: "[[A (b|c]] has {{#property:P1}} [[D)|e]] now. Next.", text: Next., links: [A (b, D)]}
- {name: in Japanese, language: ja, wikitext: "町である。人口は{{#property:P1}}人。港（{{#property:P2}}年）がある。", text: 町である。港がある。}
- {name: emphasis that runs on, wikitext: "''It has {{#property:P1}} wells. It is old.'' Yes.", markdown: "*It is old.* Yes."}
- {name: one line of several, wikitext: "a<br>b {{#property:P1}}<br>c", text: "a\nc"}
- {name: a value on a line of its own, wikitext: "It is old. It has\n{{#property:P1}}\nwells.", text: It is old.}
- {name: an item, wikitext: "* a\n* Area: {{#property:P1}}\n* c", markdown: "- a\n- c"}
- {name: an emptied section goes, wikitext: "Old.\n== B ==\nIt has {{#property:P1}} wells.", text: Old., markdown: Old.}
- {name: a cell, wikitext: "{|\n! A !! B\n|-\n| a || {{#property:P1}} km\n|}", markdown: "| A | B |\n| --- | --- |\n| a |  |"}
- {name: an infobox field, wikitext: "{{Infobox town|area={{#property:P1}} km|name=A}}", infoboxes: [{name: A}]}
- {name: a note keeps its gap, wikitext: "It is old.{{efn|It has {{#property:P1}} wells.}}", text: It is old., gaps: [["#property", wikidata, "It has ⟦gap: wikidata⟧ wells."]]}
- name: a link to an unknown title
  wikitext: "It is in [[{{#property:P17}}]]. See [[{{#property:P36}}|the capital]].[[Category:In {{#property:P17}}]][[File:{{#property:P18}}|thumb|A [[b]]]]"
  text: See the capital.
  links: []
  categories: []
  images: []
- name: what is worked out from a gap is lost too
  wikitext: >-
    A {{formatnum:{{#property:P1}}}} b. C {{#expr:{{#property:P1}}/2}} d. In {{#time:Y|{{#property:P1}}}} too.
    It is {{convert|{{#property:P1}}|km}} long. It is {{#ifexpr:{{#property:P1}} > 5|big|small}} now.
    See {{Data {{#property:P1}}}} here. Done.
  text: Done.
- name: a template's own fallback is true text
  pages: {"Template:Mayor": "{{#if:{{#property:P6}}|{{#property:P6}}|{{{1}}}}}"}
  wikitext: "Its mayor is {{Mayor|Ann}}. It is a town{{#if:{{#property:P17}}|&#32;in {{#property:P17}}}}."
  text: Its mayor is Ann. It is a town.
  gaps: []
- name: a guarded value in the place of a word
  pages: {"Template:People": "{{#if:{{#property:P1}}|{{formatnum:{{#property:P1}}}}}}"}
  wikitext: "It is old. It has {{People}} people."
  text: It is old.
- name: a missing template keeps its sentence
  wikitext: "It is old. Oslo ({{gone}}; 1040) is {{gone too|a}} big.\n\n{{Towns}}"
  text: It is old. Oslo (1040) is big.
  gaps:
    - [Gone, missing, "Oslo (⟦gap: missing⟧; 1040) is ⟦gap: missing⟧ big."]
    - [Gone too, missing, "Oslo (⟦gap: missing⟧; 1040) is ⟦gap: missing⟧ big."]
    - [Towns, missing, ""]
- name: a missing template inside one that is reused
  pages: {"Template:A": "a {{Gone}}"}
  wikitext: "One {{A}}. Two {{A}}."
  gaps: [[Gone, missing, "One a ⟦gap: missing⟧."], [Gone, missing, "Two a ⟦gap: missing⟧."]]
- name: what shows nothing by design is no gap
  pages: {"Template:Empty": "", "Module:M": "return {f = function() return '' end}"}
  wikitext: >-
    It {{Empty}} is {{#invoke:M|f}} old{{citation needed}}.<span style="display:none">{{#property:P1}}</span>
    <div style="{{gone}}" class="navbox">{{#property:P1}}</div>
  text: It is old.
  gaps: []
- name: a failed module
  pages: {"Module:M": "return {f = function() error('no') end}"}
  wikitext: "It is old. It is {{#invoke:M|f}} long."
  text: It is old.
  gaps: [["#invoke:M", lua, "It is ⟦gap: lua⟧ long."]]
- name: a failure between sentences takes none of them
  pages: {"Module:M": "return {f = function() error('no') end}"}
  wikitext: "{{#invoke:M|f}}\n{{#invoke:M|f}}'''Oslo''' is old.{{#invoke:M|f}} It is flat. {{#invoke:M|f}} Yes."
  text: Oslo is old. It is flat. Yes.
  gaps: [["#invoke:M", lua, ""], ["#invoke:M", lua, ""], ["#invoke:M", lua, ""], ["#invoke:M", lua, ""]]
- name: a module that is handed a gap
  pages:
    "Module:M": "return {half = function(f) return f.args[1] / 2 end, same = function(f) return f.args[1] end, zero = function(f) return tonumber(f:getParent().args[1]) or 0 end}"
    "Template:Zero": "{{#invoke:M|zero}}"
  wikitext: "Up {{#invoke:M|half|{{#property:P1}}}} more. {{#invoke:M|same|Down {{#property:P1}} less. Done.}} Then {{Zero|{{#property:P1}}}} again."
  text: Done.
  gaps:
    - ["#property", wikidata, "Up ⟦gap: wikidata⟧ more."]
    - ["#property", wikidata, "Down ⟦gap: wikidata⟧ less."]
    - ["#property", wikidata, "Then ⟦gap: wikidata⟧0 again."]
- name: a limit
  pages: {"Template:A": "{{{1}}}{{{1}}}{{{1}}}{{{1}}}{{{1}}}{{{1}}}{{{1}}}{{{1}}}", "Template:B": "{{A|{{A|{{A|{{A|{{A|{{A|{{A|{{A|{{A|word}}}}}}}}}}}}}}}}}}"}
  wikitext: "It is old. It is {{B}} long."
  text: It is old.
  gaps: [[B, limit, "It is ⟦gap: limit⟧ long."]]
- name: a module that asks Wikidata only to set a category
  pages: {"Module:M": "return {f = function() return mw.wikibase.getLabel() or '[[Category:No label]]' end}"}
  wikitext: "{{#invoke:M|f}}1990 was a year. It had {{#invoke:M|f}} days.\n{{#invoke:M|f}}"
  text: 1990 was a year.
  gaps: [["#invoke:M", wikidata, "It had ⟦gap: wikidata⟧ days."]]
- name: a module that asks Wikidata and sets its text aside, or shows an error
  pages:
    "Module:M": |
      local function asking(text) return function() return mw.wikibase.getLabel() or text end end
      return {aside = asking('<span id="coordinates">1°N</span>'), fail = asking('<b class="error">No item</b>')}
  wikitext: "It is {{#invoke:M|aside}} old. It has {{#invoke:M|fail}} wells."
  text: It is old.
- name: an error that is set aside, as coordinates for the title are
  pages:
    "Module:M": |
      return {f = function() return mw.wikibase.getLabel() or '<span id="coordinates"><b class="error">No item</b></span>' end}
  wikitext: "It lies {{#invoke:M|f}} on a hill."
  text: It lies on a hill.
  gaps: []
- name: coordinates that a style sheet hides in the line
  wikitext: 'It lies <span class="geo-inline-hidden noexcerpt">55°N 26°E</span> on a hill.'
  text: It lies on a hill.
- name: a travel guide's breadcrumbs and banner show no text
  wikitext: "{{PAGEBANNER:Rome.jpg}}Rome is old.{{#isin:Lazio}}"
  gaps: []
- name: an infobox whose module of the same name is missing
  pages: {"Template:Databox": "{{#invoke:Databox|databox}}"}
  wikitext: "{{Databox}}It is old."
  text: It is old.
  gaps: [["#invoke:Databox", missing, ""]]
- name: an ordinal ends no sentence
  language: de
  wikitext: >-
    Er ist alt. Am 31. Dez. 2020 hatte er {{#property:P1}} Einwohner. Im 19. Jahrhundert hieß er {{#property:P2}}.
    Die Nummer ist 12. Er hat {{#property:P3}} Häfen.
  text: Er ist alt. Die Nummer ist 12.
