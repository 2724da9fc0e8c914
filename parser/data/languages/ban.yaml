# Written by scripts/gather_languages.py.
name: Basa Bali
namespaces:
  -2: [Média]
  -1: [Kusus]
  1: [Pabligbagan]
  2: [Sang Anganggé]
  3: [Pabligbagan Sang Anganggé]
  5: [Pabligbagan $1]
  6: [Berkas]
  7: [Pabligbagan Berkas]
  8: [MédiaWiki]
  9: [Pabligbagan MédiaWiki]
  10: [Mal]
  11: [Pabligbagan Mal]
  12: [Wantuan]
  13: [Pabligbagan Wantuan]
  14: [Kategori]
  15: [Pabligbagan Kategori]
  828: [Modul]
  829: [Pabligbagan Modul]
magic_words:
  invoke: [nunas]
fallbacks: [id]
months: [Januari, Pébruari, Maret, April, Méi, Juni, Juli, Agustus, Séptémber, Oktober, Nopémber, Désémber]
months_genitive: [Januari, Pébruari, Maret, April, Méi, Juni, Juli, Agustus, Séptémber, Oktober, Nopémber, Désémber]
months_short: [Jan, Péb, Mar, Apr, Méi, Jun, Jul, Agu, Sép, Okt, Nop, Dés]
weekdays: [Redité, Soma, Anggara, Buda, Wraspati, Sukra, Saniscara]
weekdays_short: [Red, Som, Ang, Bud, Wra, Suk, San]
messages: {and: ' miwah', blanknamespace: (Utama), brackets: '[$1]', colon-separator: ': ', editsection: uah, ellipsis: '...', exif-unknowndate: Tanggal nénten kauningin, hide: Engkebang, mainpage: Kaca
    Utama, percent: $1%, quotation-marks: '"$1"', semicolon-separator: '; ', show: Sinahang, toc: Daging}
variants: [ban, ban-bali, ban-x-dharma, ban-x-palmleaf, ban-x-pku]
