# What gives a template's purpose away, whatever its name and language. Classes and modules are in lower case.

# Classes and ids of the box that a template draws. Those of infoboxes and furniture are in wiki/classes.yaml.
classes:
  disambiguation: [disambig, disambigbox, disambiguation, vorlage_begriffsklaerung]
  stub: [stub, asbox, bandeau-niveau-ebauche]

# The Disambiguator extension's switch, in the languages that it has one in.
disambiguation_switches: [
  __DISAMBIG__, __توضيح__, __ROZCESTNÍK__, __BEGRIFFSKLÄRUNG__, __DISAMBIGUACIÓN__, __DISAMBIGUACION__, __TÄPSUSTUS__,
  __ابهامزدایی__, __HOMONYMIE__, __HOMÓNIMOS__, __HOMONIMOS__, __דף_פירושונים__, __פירושונים__, __बहुवि__, __曖昧さ回避__,
  __동음이의__, __ПОЈАСНУВАЊЕ__, __വിവക്ഷ__, __निःसंदिग्ध__, __FLEIRTYDING__, __ДИСАМБИГ__, __ضد_ابہام__, __ĐỊNH_HƯỚNG__,
  __ĐỊNHHƯỚNG__, __消歧义__, __消除歧义__,
]
# The message in which a wiki lists its disambiguation templates.
disambiguation_list: Disambiguationspage

# Modules that include the page which their template's first argument names.
excerpt_modules: [excerpt, transcluder]

# Modules that read the arguments of the template that invokes them.
modules:
  citation: [citation/cs1]
  stub: [asbox, article stub box]
  infobox: [infobox, infobox3cols, infoboxbuilder, infobox/wikidata, infobox wikidata, databox, autotaxobox]
  furniture: [navbox, navbox with collapsible groups, navbox with columns, sidebar, message box, side box,
              authority control, portal, portal bar, protection banner]
  silent: [check for unknown parameters, check for clobbered parameters, check for deprecated parameters,
           templatepar, category handler]

# Templates that format a citation for the cite templates.
citation_engines: [citation/core]

# A template whose name starts so is a cite template on any wiki.
citation_prefix: "Cite "
