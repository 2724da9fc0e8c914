# Written by scripts/gather_languages.py.
name: پنجابی
namespaces:
  -2: [میڈیا]
  -1: [خاص]
  1: [گل بات]
  2: [ورتنوالا]
  3: [ورتن گل بات]
  5: [ویونت گل بات]
  6: [فائل, تصویر]
  7: [فائل گل بات]
  8: [میڈیا وکی]
  9: [میڈیاوکی گل بات]
  10: [سانچہ]
  11: [سانچہ گل بات]
  12: [ہتھونڈائی]
  13: [ہتھونڈائی گل بات]
  14: [گٹھ]
  15: [گٹھ گل بات]
  828: [ماڈیول]
  829: [ماڈیول گل بات]
magic_words:
  redirect: ['#مڑجوڑ', '#REDIRECT']
link_prefix: '[a-zA-Z\U00000080-\U0010ffff]'
rtl: true
digits: ۰۱۲۳۴۵۶۷۸۹
months: [جنوری, فروری, مارچ, اپریل, مئی, جون, جولائی, اگست, ستمبر, اکتوبر, نومبر, دسمبر]
months_genitive: [جنوری, فروری, مارچ, اپریل, مئی, جون, جولائی, اگست, ستمبر, اکتوبر, نومبر, دسمبر]
months_short: [جنوری, فروری, مارچ, اپریل, مئی, جون, جولائی, اگست, ستمبر, اکتوبر, نومبر, دسمبر]
weekdays: [اتوار, سوموار, منگل, بدھ, جمعرات, جمعہ, ہفتہ]
weekdays_short: [اتوار, سوموار, منگل, بدھ, جمعرات, جمعہ, ہفتہ]
messages: {and: ' تے', blanknamespace: (مکھ), colon-separator: ': ؜', comma-separator: ، ؜, editsection: سودھو, ellipsis: '...؜', exif-unknowndate: انجان تاریخ, hide: لُکاؤ, mainpage: پہلا صفہ, quotation-marks: '"$1"',
  semicolon-separator: ؛ ؜, show: وکھاؤ, toc: مواد}
