templates:
  webpage: [ref-web, citar web]
  article-newspaper: [ref-notícia]
  article-journal: [ref-publicació]
  book: [ref-llibre, citar llibre]
  thesis: [ref-tesi]

roles:
  list: [referències]

tags:
  citation-needed: [cal citació]
  dead-link: [enllaç no actiu]

params:
  title: [títol, article]
  chapter: [capítol]
  journal: [publicació]
  container: [obra]
  publisher: [editorial, editor]
  place: [lloc]
  date: [data]
  year: [any]
  month: [mes]
  access_date: [consulta]
  archive_url: [arxiuurl]
  archive_date: [arxiudata]
  volume: [volum]
  issue: [exemplar]
  page: [pàgina]
  pages: [pàgines]
  edition: [edició]
  language: [llengua]
  quote: [citació]
  link: [enllaçautor#]
  author.family: [cognom#, cognoms#]
  author.given: [nom#]
  author.whole: [autor#]
  author.more: [coautors]

words:
  pages: [pàg, pàgs]
  issue: [núm]
  and: [i]
  see: [vegeu]
