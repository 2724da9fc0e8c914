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
