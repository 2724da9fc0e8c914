# Written by scripts/gather_languages.py.
name: Türkmençe
namespaces:
  -2: [Media]
  -1: [Ýörite]
  1: [Çekişme]
  2: [Ulanyjy]
  3: [Ulanyjy çekişme]
  5: [$1 çekişme]
  6: [Faýl]
  7: [Faýl çekişme]
  9: [MediaWiki çekişme]
  10: [Şablon]
  11: [Şablon çekişme]
  12: [Ýardam]
  13: [Ýardam çekişme]
  14: [Kategoriýa]
  15: [Kategoriýa çekişme]
link_trail: '[a-zÄäÇçĞğŇňÖöŞşÜüÝýŽž]+'
months: [ýanwar, fewral, mart, aprel, maý, iýun, iýul, awgust, sentýabr, oktýabr, noýabr, dekabr]
months_genitive: [ýanwar, fewral, mart, aprel, maý, iýun, iýul, awgust, sentýabr, oktýabr, noýabr, dekabr]
months_short: [ýan, few, mar, apr, maý, iýn, iýl, awg, sen, okt, noý, dek]
weekdays: [Ýekşenbe, Duşenbe, Sişenbe, Çarşenbe, Penşenbe, Anna, Şenbe]
weekdays_short: [Ýek, Duş, Siş, Çar, Pen, Ann, Şen]
messages: {and: ' we', blanknamespace: (Baş), editsection: düzet, exif-unknowndate: Näbelli sene, hide: Gizle, mainpage: Baş Sahypa, quotation-marks: '"$1"', show: Görkez, toc: Mazmuny}
