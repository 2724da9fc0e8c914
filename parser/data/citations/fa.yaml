prefixes: [یادکرد]

templates:
  webpage: [یادکرد وب]
  article-newspaper: [یادکرد خبر]
  article-journal: [یادکرد ژورنال]
  book: [یادکرد کتاب]
  entry-encyclopedia: [یادکرد دانشنامه]
  document: [یادکرد]

roles:
  list: [پانویس]

tags:
  citation-needed: [مدرک, نیازمند منبع]
  dead-link: [پیوند مرده]

params:
  title: [عنوان, کتاب, مقاله]
  chapter: [فصل]
  journal: [ژورنال, نشریه]
  encyclopedia: [دانشنامه]
  container: [اثر]
  website: [وبگاه]
  publisher: [ناشر]
  place: [مکان]
  date: [تاریخ]
  year: [سال]
  access_date: [بازبینی, تاریخ بازبینی, تاریخ بازدید]
  url: [نشانی, پیوند]
  archive_url: [پیوند بایگانی, نشانی بایگانی]
  archive_date: [تاریخ بایگانی]
  volume: [جلد, دوره]
  issue: [شماره]
  page: [صفحه]
  pages: [صفحات]
  language: [زبان, کد زبان]
  isbn: [شابک]
  author.family: [نام خانوادگی#]
  author.given: [نام#]
  author.whole: [نویسنده#]

words:
  pages: [ص, صفحه]
  and: [و]
  same: [همان]
