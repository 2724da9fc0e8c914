templates:
  webpage: [웹 인용]
  article-newspaper: [뉴스 인용]
  article-journal: [저널 인용]
  book: [서적 인용]
  entry-encyclopedia: [백과사전 인용]
  document: [인용]

roles:
  list: [각주]

tags:
  citation-needed: [출처]
  dead-link: [깨진 링크]

params:
  title: [제목]
  chapter: [장]
  journal: [저널]
  newspaper: [뉴스, 신문]
  encyclopedia: [백과사전]
  container: [작품]
  website: [웹사이트]
  publisher: [출판사]
  place: [위치]
  date: [날짜]
  year: [연도]
  access_date: [확인날짜]
  archive_url: [보존url]
  archive_date: [보존날짜]
  volume: [권]
  issue: [호]
  pages: [쪽]
  edition: [판]
  language: [언어]
  quote: [인용문]
  author.family: [성#]
  author.given: [이름#]
  author.whole: [저자#]

words:
  pages_after: [쪽]
