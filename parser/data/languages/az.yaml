# Written by scripts/gather_languages.py.
name: azərbaycanca
namespaces:
  -2: [Mediya]
  -1: [Xüsusi]
  1: [Müzakirə]
  2: [İstifadəçi]
  3: [İstifadəçi müzakirəsi]
  5: [$1 müzakirəsi]
  6: [Fayl, Şəkil]
  7: [Fayl müzakirəsi, Şəkil müzakirəsi]
  8: [MediaViki, MediaWiki, MediyaViki]
  9: [MediaViki müzakirəsi, MediaWiki müzakirəsi, MediyaViki müzakirəsi]
  10: [Şablon]
  11: [Şablon müzakirəsi]
  12: [Kömək]
  13: [Kömək müzakirəsi]
  14: [Kateqoriya]
  15: [Kateqoriya müzakirəsi]
  828: [Modul]
  829: [Modul müzakirəsi]
magic_words:
  nogallery: [__QALEREYAYOX__, __NOGALLERY__]
  notoc: [__MÜNDƏRİCATYOX__, __NOTOC__]
  redirect: ['#İSTİQAMƏTLƏNDİRMƏ', '#İSTİQAMƏTLƏNDİR', '#REDIRECT']
link_trail: '[a-zçəğıöşü]+'
group_separator: .
decimal_separator: ','
months: [yanvar, fevral, mart, aprel, may, iyun, iyul, avqust, sentyabr, oktyabr, noyabr, dekabr]
months_genitive: [yanvar, fevral, mart, aprel, may, iyun, iyul, avqust, sentyabr, oktyabr, noyabr, dekabr]
months_short: [yan, fev, mar, apr, may, iyn, iyl, avq, sen, okt, noy, dek]
weekdays: [Bazar, Bazar ertəsi, Çərşənbə axşamı, Çərşənbə, Cümə axşamı, Cümə, Şənbə]
weekdays_short: [Baz, B.er, Ç.axş, Çərş, C.axş, Cüm, Şən]
messages: {and: ' və', blanknamespace: (Əsas), editsection: redaktə, exif-unknowndate: Naməlum tarix, hide: gizlə, mainpage: Ana səhifə, quotation-marks: '"$1"', show: göstər, toc: Mündəricat}
dotted_capital: true
