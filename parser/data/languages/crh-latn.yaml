# Written by scripts/gather_languages.py.
name: qırımtatarca (Latin)
namespaces:
  -2: [Media, Медиа]
  -1: [Mahsus, Махсус]
  1: [Muzakere, Музакере]
  2: [Qullanıcı, Къулланыджы]
  3: [Qullanıcı muzakeresi, Къулланыджы музакереси]
  5: [$1 muzakeresi, $1 музакереси]
  6: [Fayl, Ресим, Resim]
  7: [Fayl muzakeresi, Ресим музакереси, Resim muzakeresi]
  8: [MediaViki, МедиаВики]
  9: [MediaViki muzakeresi, МедиаВики музакереси]
  10: [Şablon, Шаблон]
  11: [Şablon muzakeresi, Шаблон музакереси]
  12: [Yardım, Ярдым]
  13: [Yardım muzakeresi, Разговор о помоћи]
  14: [Kategoriya, Категория]
  15: [Kategoriya muzakeresi, Категория музакереси]
link_trail: '[a-zâçğıñöşüа-яё“»]+'
group_separator: .
decimal_separator: ','
months: [yanvar, fevral, mart, aprel, mayıs, iyün, iyül, avgust, sentâbr, oktâbr, noyabr, dekabr]
months_genitive: [yanvarniñ, fevralniñ, martnıñ, aprelniñ, mayısnıñ, iyünniñ, iyülniñ, avgustnıñ, sentâbrniñ, oktâbrniñ, noyabrniñ, dekabrniñ]
months_short: [yan, fev, mar, apr, may, iyün, iyül, avg, sen, okt, noy, dek]
weekdays: [Bazar, Bazarertesi, Salı, Çarşenbe, Cumaaqşamı, Cuma, Cumaertesi]
weekdays_short: [Bazar, Bazarertesi, Salı, Çarşenbe, Cumaaqşamı, Cuma, Cumaertesi]
messages: {and: ' ve', blanknamespace: (Esas), editsection: deñiştir, hide: gizle, mainpage: Baş Saife, show: köster, toc: Münderice}
