templates:
  webpage: [verkkoviite]

roles:
  list: [viitteet]

special:
  lehtiviite: {type: article-journal, params: {journal: [julkaisu]}}
  kirjaviite: {type: book, params: {chapter: [luku]}}

tags:
  citation-needed: [lähde, "lähde?"]
  dead-link: [vanhentunut linkki, "404"]

params:
  title: [nimeke, otsikko]
  container: [sivusto, julkaisu]
  publisher: [julkaisija, kustantaja]
  place: [julkaisupaikka]
  date: [ajankohta]
  year: [vuosi]
  access_date: [viitattu, luettu]
  url: [osoite, www]
  archive_url: [arkisto]
  archive_date: [arkistoitu]
  volume: [vuosikerta]
  number: [numero]
  page: [sivu]
  pages: [sivut]
  language: [kieli]
  quote: [lainaus]
  free_identifiers: [tunniste]
  author.list: [tekijä]
  translator.list: [suomentaja]

words:
  pages: [s]
  editor: [toim]
  and: [ja]
  others: [ym]
