- name: a module reads its own arguments and those of its template
  wikitext: "{{Greet|Ann|mood=glad}} and {{#invoke:greet|hello|Bye}}"
  pages:
    Template:Greet: "{{#invoke:Greet|hello| Hello }}"
    Module:Greet: |
      return {hello = function(frame)
        local parent = frame:getParent().args
        return mw.text.trim(frame.args[1]), " ", parent[1] or "all", parent.mood and ", " .. parent.mood
      end}
  text: Hello Ann, glad and Bye all

- name: a module's links and categories count, and its braces are not expanded
  wikitext: "{{#invoke:M|f}}"
  pages:
    Module:M: "return {f = function() return '[[tea]] {{lc:A}}[[Category:Drinks]]' end}"
  text: tea {{lc:A}}
  links: [Tea]
  categories: [Drinks]

- name: a failed call leaves no error text
  wikitext: "One ({{#invoke:M|f}}) ({{#invoke:M|absent}}){{#invoke:Absent|f}} two {{#iferror:{{#invoke:M|f}}|three}}."
  pages:
    Module:M: "return {f = function() error('shown on the wiki') end}"
  text: One two three.

- name: a ref survives a module that changes its case, escapes it and looks for digits
  wikitext: "{{#invoke:M|f|claim<ref>{{cite book|last=Smith|title=Beans|year=1999}}</ref>}}"
  profile: document
  pages:
    Module:M: "return {f = function(frame) return mw.text.nowiki(frame.args[1]:upper()) end}"
  markdown: CLAIM[@smith__1999__beans]

- name: strip markers have MediaWiki's form
  wikitext: "{{#invoke:M|f|a<nowiki>b</nowiki><ref>c</ref>}}"
  pages:
    Module:M: |
      return {f = function(frame)
        local text, kinds = frame.args[1], {}
        for kind in text:gmatch("\127[^\127]*UNIQ%-%-(%a+)%-%x+%-QINU[^\127]*\127") do kinds[#kinds + 1] = kind end
        return table.concat(kinds, ","), " ", mw.text.unstrip(text), " ", mw.text.killMarkers(text)
      end}
  text: nowiki,ref ab a

- name: a module makes a ref with extensionTag
  wikitext: "Claim.{{#invoke:M|f}}"
  pages:
    Module:M: |
      return {f = function(frame)
        return frame:extensionTag("ref", frame:preprocess("{{cite book|last=Smith|title=Beans|year=1999}}"))
      end}
  text: Claim.
  citations: [smith__1999__beans]

- name: a module follows a redirect, and sees the page's title
  title: Green tea
  wikitext: "{{#invoke:M|f}}"
  pages:
    Cha: "#REDIRECT [[Tea]]"
    Module:M: |
      return {f = function()
        return mw.title.new("cha").redirectTarget.text, " in ", mw.title.getCurrentTitle().text
      end}
  text: Tea in Green tea

- name: a module of a wiki in another language is required by its English prefix
  language: de
  wikitext: "{{#invoke:Zahl|f}}"
  pages:
    Modul:Zahl: "return {f = function() return mw.getContentLanguage():formatNum(require('Module:Wert')) end}"
    Modul:Wert: return 12345.5
  text: 12.345,5
