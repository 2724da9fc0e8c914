templates:
  book: [книга, книга-ру]
  document: [публікація]

roles:
  list: [примітки]

special:
  стаття: {type: article-journal, params: {journal: [видання]}}

tags:
  citation-needed: [джерело, "джерело?"]
  dead-link: [недоступне посилання]

params:
  title: [назва, заголовок]
  chapter: [частина]
  website: [вебсайт, веб-сайт]
  publisher: [видавництво, видавець]
  place: [місце]
  year: [рік]
  access_date: [дата-доступу, дата доступу]
  url: [посилання]
  archive_url: [url-архіву]
  archive_date: [дата-архіву]
  issue: [випуск]
  pages: [сторінки]
  edition: [видання]
  series: [серія]
  language: [мова]
  author.family: [прізвище#]
  author.given: ["ім'я#"]
  # MediaWiki does not let Ukrainian fall back on Russian.
  author.list: [автор]
  date: [дата]
  volume: [том]
  number: [номер]

words:
  pages: [с, стор]
  volume: [т, том]
  issue: [вип]
  editor: [ред]
  and: [і, та]
  others: [та ін]
  see: [див]
  same: [там само, там же]
