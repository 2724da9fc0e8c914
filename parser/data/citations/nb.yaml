templates:
  webpage: [kilde www]
  article-newspaper: [kilde avis]
  article-journal: [kilde artikkel]
  book: [kilde bok]
  entry-encyclopedia: [kilde oppslagsverk]
  thesis: [kilde avhandling]

roles:
  list: [referanser]

tags:
  citation-needed: [trenger referanse, tr]
  dead-link: [død lenke]

params:
  title: [tittel]
  chapter: [kapittel]
  journal: [publikasjon, tidsskrift]
  newspaper: [avis]
  encyclopedia: [oppslagsverk]
  container: [verk]
  publisher: [utgiver, forlag]
  place: [sted, utgivelsessted]
  date: [dato]
  year: [år, utgivelsesår]
  access_date: [besøksdato]
  archive_url: [arkiv-url, arkiv_url, arkivurl]
  archive_date: [arkivdato, arkiv-dato]
  url_status: [død-lenke]
  volume: [bind, årgang]
  number: [nummer, hefte]
  page: [side]
  pages: [sider]
  edition: [utgave]
  language: [språk]
  quote: [sitat]
  author.family: [etternavn#]
  author.given: [fornavn#]
  author.whole: [forfatter#]
  editor.whole: [redaktør#]

words:
  pages: [s, side]
  editor: [red]
  and: [og]
