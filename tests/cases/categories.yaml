- name: the switch on the category's own page
  pages: {"Category:Mend": "<noinclude>__HIDDENCAT__</noinclude>", "Category:Tea": "<nowiki>__HIDDENCAT__</nowiki> <!-- __HIDDENCAT__ -->"}
  wikitext: "[[Category:Mend]][[Category:Tea]][[Category:No page]]"
  categories: [Tea, No page]
  hidden_categories: [Mend]
- name: through a redirect, a banner and a module
  pages:
    "Category:Mend": "{{Hiddencat}}"
    "Template:Hiddencat": "#REDIRECT [[Template:Upkeep]]"
    "Template:Upkeep": '<div class="ambox">For editors.</div>{{safesubst:#invoke:Upkeep|main}}'
    "Module:Upkeep": "return {main = function(frame) return frame:expandTemplate{title = require('Module:Names')} end}"
    "Module:Names": "local title = 'Switch' return title"
    "Template:Switch": "<includeonly>{{#ifeq:{{NAMESPACENUMBER}}|14|__HIDDENCAT__}}</includeonly>"
  wikitext: "[[Category:Mend]]"
  hidden_categories: [Mend]
- name: a switch that the template keeps to itself
  pages: {"Category:Tea": "{{Note}}", "Template:Note": "a<noinclude>__HIDDENCAT__</noinclude>"}
  wikitext: "[[Category:Tea]]"
  categories: [Tea]
- name: the switch in the wiki's language
  language: de
  pages: {"Kategorie:Wartung": "__VERSTECKTE_KATEGORIE__"}
  wikitext: "[[Kategorie:Wartung]]"
  hidden_categories: [Wartung]
- name: conditions on what no dump holds set no category of their own
  pages:
    "Template:Item": "{{#if:{{#property:P1}}||[[Category:No value]]}}{{#ifeq:a|{{#property:P1}}||[[Category:Differs]]}}[[Category:Towns]]"
    "Template:Lock": "{{#ifeq:{{PROTECTIONLEVEL:edit}}|sysop||[[Category:Wrong lock]]}}"
    "Template:Size": "{{#ifexpr:{{PAGESINCATEGORY:Towns}} < 1|[[Category:Empty]]}}"
    "Template:File": "{{#if:{{filepath:A.jpg}}||[[Category:Missing files]]}}"
    "Template:Check": "{{#iferror:{{#invoke:M|f}}|[[Category:Bad input]]}}"
    "Template:Born": "{{#if:{{{1|}}}{{#property:P1}}|[[Category:Born in {{{1}}}]]}}"
    "Module:M": "return {f = function() error('no') end}"
  wikitext: "{{Item}}{{Lock}}{{Size}}{{File}}{{Check}}{{Born|1900}}"
  categories: [Towns, Born in 1900]
- name: a module that went without an answer keeps the categories that are the wiki's for readers
  pages:
    "Module:M": |
      local function asking(ask)
        return function(frame) ask() return 'Text[[Category:' .. frame.args[1] .. ']]' .. (frame.args[2] or '') end
      end
      return {
        item = asking(mw.wikibase.getLabel),
        lock = asking(function() return mw.title.getCurrentTitle().protectionLevels end),
        file = asking(function() return mw.title.new('File:A.jpg').file end),
        size = asking(function() return mw.site.stats.pagesInCategory('Towns') end),
        none = asking(function() end),
      }
    "Category:Towns": "Places."
    "Category:Mend": "__HIDDENCAT__"
    "Category:Not in Wikidata": "Pages to mend."
  wikitext: >-
    {{#invoke:M|item|Towns|[[Category:Handed]]}} {{#invoke:M|item|Mend}} {{#invoke:M|item|Not in Wikidata}}
    {{#invoke:M|lock|Wrong lock}} {{#invoke:M|file|Tiny image}} {{#invoke:M|size|Empty}} {{#invoke:M|none|Sound}}
    {{#invoke:M|item|Own}} [[Category:Own]]
  categories: [Towns, Handed, Sound, Own]
  hidden_categories: []
