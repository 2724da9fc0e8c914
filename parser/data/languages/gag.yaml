# Written by scripts/gather_languages.py.
name: Gagauz
namespaces:
  -2: [Mediya, Medya]
  -1: [Maasus, Özel]
  1: [Dartışma, Tartışma]
  2: [Kullanıcı, Kullanıcı]
  3: [Kullanıcı dartışma, Kullanıcı mesaj]
  5: [$1 dartışma, $1 tartışma]
  6: [Dosye, Dosya]
  7: [Dosye dartışma, Dosya tartışma]
  8: [MediaWiki, MediaWiki]
  9: [MediaWiki dartışma, MediaWiki tartışma]
  10: [Şablon, Şablon]
  11: [Şablon dartışma, Şablon tartışma]
  12: [Yardım, Yardım]
  13: [Yardım dartışma, Yardım tartışma]
  14: [Kategoriya, Kategori]
  15: [Kategoriya dartışma, Kategori tartışma]
magic_words:
  redirect: ['#YÖNNENDİRMÄKLER', '#YÖNNENDİR', '#YÖNNENDİRMÄ', '#YÖNLENDİRME', '#YÖNLENDİR', '#REDIRECT']
fallbacks: [tr]
months: [Büük ay, Küçük ay, Baba Marta, Çiçek ay, Hederlez, Kirez ay, Orak ay, Harman ay, Ceviz ay, Canavar ay, Kasım, Kırım ay]
months_genitive: [Büük ay, Küçük ay, Baba Marta, Çiçek ay, Hederlez, Kirez ay, Orak ay, Harman ay, Ceviz ay, Canavar ay, Kasım ay, Kırım ay]
months_short: [Yan, Fev, Mar, Apr, May, İyn, İyl, Avg, Sen, Okt, Noy, Dek]
weekdays: [Pazar, Pazertesi, Salı, Çarşamba, Perşembä, Cumaa, Cumartesi]
weekdays_short: [Paz, Pzt, Sal, Çar, Per, Cumaa, Cts]
messages: {and: ' hem', blanknamespace: (Baş), editsection: diiştir, hide: sakla, mainpage: Baş yaprak, show: Göster, toc: İçindekilär}
