# Written by scripts/gather_languages.py.
name: livvinkarjala
namespaces:
  -2: [Medii]
  -1: [Erikoine]
  1: [Pagin]
  2: [Käyttäi]
  3: [Käyttäi pagin]
  5: [$1 pagin]
  6: [Failu]
  7: [Failu pagin]
  8: [MediiWiki]
  9: [MediiWiki pagin]
  10: [Šablonu]
  11: [Šablonu pagin]
  12: [Abu]
  13: [Abu pagin]
  14: [Kategourii]
  15: [Kategourii pagin]
fallbacks: [fi]
link_trail: '[a-zčČšŠžŽäÄöÖ]+'
months: [Pakkaskuu, Tuhukuu, Kevätkuu, Sulakuu, Oraskuu, Kezäkuu, Heinykuu, Elokuu, Syvyskuu, Ligakuu, Kylmykuu, Talvikuu]
months_genitive: [pakkaskuudu, tuhukuudu, kevätkuudu, sulakuudu, oraskuudu, kezäkuudu, heinykuudu, elokuudu, syvyskuudu, ligakuudu, kylmykuudu, talvikuudu]
months_short: [Pak, Tuh, Kev, Sul, Ora, Kez, Hei, Elo, Syv, Lig, Kyl, Tal]
weekdays: [Pyhäpäivy, Enzimäinargi, Toinargi, Kolmaspäivy, Nelläspäivy, Piätteniččy, Suovattu]
weekdays_short: [Py, En, To, Ko, Ne, Pi, Su]
messages: {and: ' da', blanknamespace: (Piä), editsection: kohenda, hide: Peitä, mainpage: Piäsivu, quotation-marks: '"$1"', show: Ozuta, toc: Syväindö}
