# Written by scripts/gather_languages.py.
name: Gàidhlig
namespaces:
  -2: [Meadhan]
  -1: [Sònraichte]
  1: [Deasbaireachd]
  2: [Cleachdaiche]
  3: [Deasbaireachd a' chleachdaiche]
  5: [An deasbaireachd aig $1]
  6: [Faidhle]
  7: [Deasbaireachd an fhaidhle]
  8: [MediaWiki]
  9: [Deasbaireachd MediaWiki]
  10: [Teamplaid]
  11: [Deasbaireachd na teamplaid]
  12: [Cobhair]
  13: [Deasbaireachd na cobharach]
  14: [Roinn-seòrsa]
  15: [Deasbaireachd na roinn-seòrsa]
  828: [Mòideal]
  829: [Deasbaireachd mòideil]
months: [dhen Fhaoilleach, dhen Ghearran, dhen Mhàrt, dhen Ghiblean, dhen Chèitean, dhen Ògmhios, dhen Iuchar, dhen Lùnastal, dhen t-Sultain, dhen Dàmhair, dhen t-Samhain, dhen Dùbhlachd]
months_genitive: [dhen Fhaoilleach, dhen Ghearran, dhen Mhàrt, dhen Ghiblean, dhen Chèitean, dhen Ògmhios, dhen Iuchar, dhen Lùnastal, dhen t-Sultain, dhen Dàmhair, dhen t-Samhain, dhen Dùbhlachd]
months_short: [Faoi, Gearr, Màrt, Gibl, Cèit, Ògmh, Iuch, Lùna, Sult, Dàmh, Samh, Dùbh]
weekdays: [DiDòmhnaich, DiLuain, DiMàirt, DiCiadain, DiarDaoin, DihAoine, DiSathairne]
weekdays_short: [DiD, DiL, DiM, DiC, Dia, Dih, DiS]
messages: {and: ' agus', blanknamespace: (Prìomh), brackets: '[$1]', colon-separator: ': ', editsection: deasaich, ellipsis: '...', exif-unknowndate: Gun fhios air a' cheann-là, hide: Falaich, mainpage: Prìomh
    dhuilleag, percent: $1%, quotation-marks: '"$1"', semicolon-separator: '; ', show: Seall, toc: Susbaint}
