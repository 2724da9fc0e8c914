# Written by scripts/gather_languages.py.
name: Setswana
namespaces:
  -2: [Pego]
  -1: [Faphegileng]
  1: [Puisano]
  2: [Modirisi]
  3: [Puisano ya modirisi]
  5: [Puisano ya $1]
  6: [Setshwantsho]
  7: [Puisano ya setshwantsho]
  8: [MediaWiki]
  9: [Puisano ya MediaWiki]
  10: [Tempolete]
  11: [Puisano ya tempolete]
  12: [Thuso]
  13: [Puisano ya thuso]
  14: [Karolo]
  15: [Puisano ya karolo]
link_trail: '[a-zêšô]+'
months: [Firikgong, Tlhakole, Mopitlo, Moranang, Motsheganong, Seetebosigo, Phukwi, Phatwe, Lwetse, Phalane, Ngwanatsele, Sedimonthole]
months_genitive: [Firikgong, Tlhakole, Mopitlo, Moranang, Motsheganong, Seetebosigo, Phukwi, Phatwe, Lwetse, Phalane, Ngwanatsele, Sedimonthole]
months_short: [Firikgong, Thakole, Mopitlo, Mor, Mot, See, Phu, Pht, Lwe, Phl, Ngw, Sed]
weekdays: [Tshipi, Mosupologo, Labobedi, Laboraro, Labone, Labotlhano, Matlhatso]
weekdays_short: [Tsh, Mos, Lab, Lab, Lab, Lab, Mat]
messages: {and: ' le', blanknamespace: (Setlhogo), editsection: fetola, hide: Fitlha, mainpage: Tsebe ya konokono, show: Supa, toc: Molaetsa}
