# What marks an article as featured or good, or as needing work. Patterns ignore case.

# Wikidata's badges, which are the same for every wiki.
badges:
  featured: [Q17437796, Q17506997]  # article, list
  good: [Q17437798]

# In a template's definition: the id or the file of its icon, which must stand at the top of the page.
icons:
  featured: 'featured-star|cscr-featured\.'
  good: 'good-star|\bsymbol support vote\.'
top_of_page: 'indicator|top ?icon'

# The class by which MediaWiki's mobile skin finds a page's issues, and the module's function that writes it.
banner: 'class *=[^\n>]*?(?<![\w-])ambox(?![\w-])|message box *\| *ambox\b'
no_issue: '\btype *= *(?:notice|protection)\b'

# Only for a template that the run has no definition of, by Wikipedia's language.
names:
  en:
    featured: 'featured (?:article|list)'
    good: 'good article'
    cleanup: >-
      (?:cleanup|copy edit|unreferenced|refimprove|more citations needed|more footnotes|no footnotes|expand|pov|blp).*|multiple issues|advert|promotional|coi|tone|essay-like|notability|orphan|original research|primary sources|one source|update
