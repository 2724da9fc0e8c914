# Written by scripts/gather_languages.py.
name: latviešu
namespaces:
  -2: [Media]
  -1: [Special]
  1: [Diskusija]
  2: [Dalībnieks, Lietotājs, Dalībnieks, Dalībniece]
  3: [Dalībnieka diskusija, Lietotāja diskusija, Dalībnieka diskusija, Dalībnieces diskusija]
  5: ['{{grammar:ģenitīvs|$1}} diskusija']
  6: [Attēls]
  7: [Attēla diskusija]
  8: [MediaWiki]
  9: [MediaWiki diskusija]
  10: [Veidne]
  11: [Veidnes diskusija]
  12: [Palīdzība]
  13: [Palīdzības diskusija]
  14: [Kategorija]
  15: [Kategorijas diskusija]
  828: [Modulis]
  829: [Moduļa diskusija]
link_trail: '[a-zA-ZĀāČčĒēĢģĪīĶķĻļŅņŠšŪūŽž]+'
group_separator:  
decimal_separator: ','
months: [janvāris, februāris, marts, aprīlis, maijs, jūnijs, jūlijs, augusts, septembris, oktobris, novembris, decembris]
months_genitive: [janvāra, februāra, marta, aprīļa, maija, jūnija, jūlija, augusta, septembra, oktobra, novembra, decembra]
months_short: [janvāris, februāris, marts, aprīlis, maijs, jūnijs, jūlijs, augusts, septembris, oktobris, novembris, decembris]
weekdays: [svētdiena, pirmdiena, otrdiena, trešdiena, ceturtdiena, piektdiena, sestdiena]
weekdays_short: [Sv, Pr, Ot, Tr, Ce, Pk, Se]
messages: {and: ' un', blanknamespace: (Pamatlapa), editsection: labot šo sadaļu, exif-unknowndate: Nezināms datums, hide: paslēpt, mainpage: Sākumlapa, quotation-marks: '"$1"', show: parādīt, toc: Satura
    rādītājs}
