templates:
  book: [книга]
  document: [публикация]

roles:
  footnote: [sfn0]
  list: [примечания, комментарии]
  pages: [rp]

special:
  статья: {type: article-journal, params: {journal: [издание]}}
  брэ:
    type: entry-encyclopedia
    params: {title: [статья]}
    defaults: {encyclopedia: Большая российская энциклопедия}
  вт-эсбе:
    type: entry-encyclopedia
    defaults: {title: "{1}", encyclopedia: Энциклопедический словарь Брокгауза и Ефрона}

tags:
  citation-needed: [нет аи, нет источника]
  failed-verification: [нет в источнике]
  dead-link: [недоступная ссылка, мёртвая ссылка]

params:
  title: [заглавие, название]
  subtitle: [подзаголовок]
  chapter: [часть]
  publisher: [издательство]
  place: [место]
  date: [дата]
  year: [год]
  month: [месяц]
  day: [день, число]
  access_date: [дата обращения]
  url: [ссылка]
  chapter_url: [ссылка часть]
  archive_url: [архив]
  archive_date: [архив дата]
  volume: [том]
  issue: [выпуск]
  number: [номер]
  page: [с]
  pages: [страницы]
  edition: [издание]
  series: [серия]
  language: [язык]
  author.list: [автор]

words:
  accessed: [дата обращения, проверено]
  archived: [архивировано, архивная копия]
  archive_name: [на wayback machine]
  date_link: [от]
  pages: [с, стр]
  volume: [т, том]
  issue: [вып]
  edition: [изд]
  editor: [ред]
  edited_by: [под ред]
  and: [и]
  others: [и др]
  see: [см. также, см, источник]
  same: [там же]
  cited_before: [указ. соч]
  organisation: [институт, университет, министерство, правительство, служба, редакция, газета, новости, академия]
