prefixes: [استشهاد]

templates:
  webpage: [استشهاد ويب, مرجع ويب]
  article-newspaper: [استشهاد بخبر]
  article-journal: [استشهاد بدورية محكمة]
  article-magazine: [استشهاد بمجلة]
  book: [استشهاد بكتاب, مرجع كتاب]
  entry-encyclopedia: [استشهاد بموسوعة]
  document: [استشهاد]

roles:
  list: [مراجع]

tags:
  citation-needed: [بحاجة لمصدر]
  dead-link: [وصلة مكسورة]

params:
  title: [عنوان, العنوان]
  journal: [صحيفة, دورية]
  container: [عمل]
  website: [موقع]
  publisher: [ناشر, الناشر]
  place: [مكان]
  date: [تاريخ, التاريخ]
  year: [سنة]
  access_date: [تاريخ الوصول, تاريخ-الوصول]
  url: [مسار, المسار]
  archive_url: [مسار أرشيف, مسار الأرشيف, مسار-أرشيف]
  archive_date: [تاريخ أرشيف, تاريخ الأرشيف, تاريخ-أرشيف]
  volume: [المجلد]
  issue: [العدد]
  page: [صفحة]
  pages: [صفحات]
  language: [لغة]
  author.family: [الأخير#]
  author.given: [الأول#]
  author.whole: [مؤلف#]

words:
  accessed: [اطلع عليه]
  archived: [نسخة محفوظة]
  archive_name: [على موقع واي باك مشين]
  date_link: [بتاريخ, في]
  pages: [ص]
