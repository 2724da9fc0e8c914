# Written by scripts/gather_languages.py.
name: sardu
namespaces:
  -1: [Ispetziale, Speciale]
  1: [Cuntierra, Contièndha]
  2: [Usuàriu, Utente]
  3: [Cuntierra usuàriu, Utente discussioni]
  5: [Cuntierra $1, $1 discussioni]
  6: [File, Immàgini]
  7: [Cuntierra file, Immàgini contièndha]
  9: [Cuntierra MediaWiki]
  11: [Cuntierra template]
  12: [Agiudu]
  13: [Cuntierra agiudu]
  14: [Categoria]
  15: [Cuntierra categoria]
link_trail: '[a-z]+'
months: [Ghennàrgiu, Freàrgiu, Martzu, Abrile, Maju, Làmpadas, Trìulas, Austu, Cabudanni, Santugaine, Santandria, Nadale]
months_genitive: [Ghennàrgiu, Freàrgiu, Martzu, Abrile, Maju, Làmpadas, Trìulas, Austu, Cabudanni, Santugaine, Santandria, Nadale]
months_short: [Ghe, Fre, Mar, Abr, Maj, Làm, Trì, Aus, Cab, Stg, Sta, Nad]
weekdays: [Domìniga, Lunis, Martis, Mèrcuris, Giòvia, Chenàbura, Sàbadu]
weekdays_short: [Dom, Lun, Mar, Mèr, Giò, Che, Sàb]
messages: {and: ' e', blanknamespace: (Printzipale), colon-separator: ': ', editsection: modìfica, ellipsis: …, hide: Cua, mainpage: Pàgina printzipale, percent: $1%, quotation-marks: '"$1"', semicolon-separator: '; ',
  show: Ammustra, toc: Cuntenutu}
