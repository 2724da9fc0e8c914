prefixes: [cytuj]

templates:
  article-journal: [cytuj pismo]
  broadcast: [cytuj odcinek]
  document: [cytuj]

roles:
  footnote: [odn]
  anchor: [odn/id]
  list: [przypisy, uwagi]
  reuse: [r]

special:
  cytuj stronę: {type: webpage, params: {container: [praca], publisher: [opublikowany]}}
  cytuj książkę: {type: book, params: {edition: [wydanie]}}

tags:
  citation-needed: [fakt]
  dead-link: [martwy link]

params:
  title: [tytuł]
  chapter: [rozdział]
  journal: [czasopismo]
  website: [opublikowany]
  publisher: [wydawca]
  place: [miejsce]
  date: [data]
  year: [rok]
  month: [miesiąc]
  access_date: [data dostępu]
  chapter_url: [adres rozdziału]
  archive_url: [archiwum]
  archive_date: [zarchiwizowano]
  volume: [wolumin, tom]
  number: [numer]
  pages: [strony, s]
  series: [seria]
  language: [język]
  quote: [cytat]
  anchor: [odn]
  link: [autor link#]
  author.family: [nazwisko#]
  author.given: [imię#]
  author.whole: [autor#]
  editor.list: [redaktor]

words:
  pages: [s, str]
  volume: [t, tom]
  edition: [wyd]
  editor: [red]
  within: [w, "[w:]"]
  and: [i]
  others: [i in]
  see: [zob, por]
  same: [tamże]
