# Written by scripts/gather_languages.py.
name: Frysk
namespaces:
  -2: [Media]
  -1: [Wiki]
  1: [Oerlis]
  2: [Meidogger, Brûker]
  3: [Meidogger oerlis, Brûker oerlis]
  5: [$1 oerlis]
  6: [Ofbyld]
  7: [Ofbyld oerlis]
  8: [MediaWiki]
  9: [MediaWiki oerlis]
  10: [Berjocht]
  11: [Berjocht oerlis]
  12: [Hulp]
  13: [Hulp oerlis]
  14: [Kategory]
  15: [Kategory oerlis]
magic_words:
  expr: [ekspresje]
  if: [as]
  ifeq: [asgelyk]
  ifexpr: [asekspresje]
  iferror: [asflater]
  switch: [skeakelje]
  default: ['#standert']
  ifexist: [asbestiet]
  time: [tiid]
  timel: [tiidl]
link_trail: '[a-zàáèéìíòóùúâêîôûäëïöü]+'
group_separator: .
decimal_separator: ','
months: [jannewaris, febrewaris, maart, april, maaie, juny, july, augustus, septimber, oktober, novimber, desimber]
months_genitive: [jannewaris, febrewaris, maart, april, maaie, juny, july, augustus, septimber, oktober, novimber, desimber]
months_short: [jan, feb, mrt, apr, mai, jun, jul, aug, sep, okt, nov, des]
weekdays: [snein, moandei, tiisdei, woansdei, tongersdei, freed, sneon]
weekdays_short: [si, mo, ti, wo, to, fr, so]
messages: {and: ' en', blanknamespace: (Haad), brackets: '[$1]', colon-separator: ': ', editsection: bewurkje, ellipsis: '...', exif-unknowndate: Datum ûnbekend, hide: ferbergje, mainpage: Haadside, percent: $1%,
  quotation-marks: '"$1"', semicolon-separator: '; ', show: werjaan, toc: Ynhâld}
