# Written by scripts/gather_languages.py.
name: къырымтатарджа (Кирилл)
namespaces:
  -2: [Медиа, Media]
  -1: [Махсус, Mahsus]
  1: [Музакере, Muzakere]
  2: [Къулланыджы, Qullanıcı]
  3: [Къулланыджы музакереси, Qullanıcı muzakeresi]
  5: [$1 музакереси, $1 muzakeresi]
  6: [Файл, Resim, Ресим]
  7: [Файл музакереси, Resim muzakeresi, Ресим музакереси]
  8: [МедиаВики, MediaViki]
  9: [МедиаВики музакереси, MediaViki muzakeresi]
  10: [Шаблон, Şablon]
  11: [Шаблон музакереси, Şablon muzakeresi]
  12: [Ярдым, Yardım]
  13: [Ярдым музакереси, Yardım muzakeresi]
  14: [Категория, Kategoriya]
  15: [Категория музакереси, Kategoriya muzakeresi]
fallbacks: [ru]
link_trail: '[a-zâçğıñöşüа-яё“»]+'
group_separator: .
decimal_separator: ','
months: [январь, февраль, март, апрель, майыс, июнь, июль, август, сентябрь, октябрь, ноябрь, декабрь]
months_genitive: [январьнинъ, февральнинъ, мартнынъ, апрельнинъ, майыснынъ, июннинъ, июльнинъ, августнынъ, сентябрьнинъ, октябрьнинъ, ноябрьнинъ, декабрьнинъ]
months_short: [янв, фев, мар, апр, май, июн, июл, авг, сен, окт, ноя, дек]
weekdays: [Базар, Базарэртеси, Салы, Чаршенбе, Джумаакъшамы, Джума, Джумаэртеси]
weekdays_short: [Базар, Базарэртеси, Салы, Чаршенбе, Джумаакъшамы, Джума, Джумаэртеси]
messages: {and: ' ве', blanknamespace: (Эсас), editsection: денъиштир, hide: гизле, mainpage: Баш Саифе, show: косьтер, toc: Мундеридже}
