# What gives a template's purpose away, whatever its name and language. All in lower case.

# Classes and ids of the box that a template draws. Those of infoboxes and furniture are in wiki/classes.yaml.
classes:
  disambiguation: [disambig, disambigbox, disambiguation, vorlage_begriffsklaerung]
  stub: [stub, asbox, bandeau-niveau-ebauche]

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
