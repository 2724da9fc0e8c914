# Written by scripts/gather_languages.py.
name: anarâškielâ
namespaces:
  -2: [Media]
  -1: [Tooimah]
  1: [Savâstâllâm]
  2: [Kevttee]
  3: [Savâstâllâm kevttest]
  5: [Savâstâllâm $1]
  6: [Tiätuvuárkká]
  7: [Savâstâllâm tiätuvuárhást]
  8: [Systeemviestâ]
  9: [Savâstâllâm systeemviestâst]
  10: [Myenster]
  11: [Savâstâllâm myensterist]
  12: [Raavâ]
  13: [Savâstâllâm ravvust]
  14: [Luokka]
  15: [Savâstâllâm luokkaast]
  828: [Mooduul]
  829: [Savâstâllâm modulist]
fallbacks: [fi]
link_trail: '[a-zâčđŋšžäá]+'
months: [uđđâivemáánu, kuovâmáánu, njuhčâmáánu, cuáŋuimáánu, vyesimáánu, kesimáánu, syeinimáánu, porgemáánu, čohčâmáánu, roovvâdmáánu, skammâmáánu, juovlâmáánu]
months_genitive: [uđđâivemáánu, kuovâmáánu, njuhčâmáánu, cuáŋuimáánu, vyesimáánu, kesimáánu, syeinimáánu, porgemáánu, čohčâmáánu, roovvâdmáánu, skammâmáánu, juovlâmáánu]
months_short: [uđđâivemáánu, kuovâmáánu, njuhčâmáánu, cuáŋuimáánu, vyesimáánu, kesimáánu, syeinimáánu, porgemáánu, čohčâmáánu, roovvâdmáánu, skammâmáánu, juovlâmáánu]
weekdays: [pasepeivi, vuossargâ, majebargâ, koskokko, tuorâstâh, vástuppeivi, lávárdâh]
weekdays_short: [pase, vuoss, maje, kosk, tuor, vást, láv]
messages: {and: ' já', blanknamespace: (Uáivikomovuotâ), editsection: mute, exif-unknowndate: Tubdâmettum peivimeeri, hide: Čievâ, mainpage: Ovdâsijđo, show: Čääiti, toc: Siskáldâslisto}
