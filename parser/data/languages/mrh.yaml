# Written by scripts/gather_languages.py.
name: Mara
namespaces:
  -2: [Midia]
  -1: [Eihhrâhpa]
  1: [Reipahmaohpa]
  2: [Hmâhtuhpa]
  3: [Hmâhtuhpa reihpahmaoh]
  5: [$1 reihpahmaohpa]
  6: [Faih]
  7: [Faih reipahmaohpa]
  8: [MidiaWiki]
  9: [MidiaWiki reipahmaohpa]
  10: [Tepalei]
  11: [Tepalei reipahmaohpa]
  12: [Baona]
  13: [Baona reipahmaohpa]
  14: [Pho]
  15: [Pho reipahmaohpa]
link_trail: '[a-zâô]+'
months: [Nawh, Hmypi, Pamih, Pachawh, Patô, Chhiepa, Khihpa, Thlazoh, Thlarâh, Phiata, Phiapi, Di]
months_genitive: [Nawh, Hmypi, Pamih, Pachawh, Patô, Chhiepa, Khihpa, Thlazoh, Thlarâh, Phiata, Phiapi, Di]
months_short: [Naw, Hmy, Pam, Pach, Pat, Chhp, Khip, Thlz, Thlr, Pht, Php, Di]
weekdays: [Pahânoh, Hriatuanoh, Hriaheihnoh, Pakhynoh, Pobiehnoh, Chutyhnoh, Pachyhnoh]
weekdays_short: [Pahâ, Hriatua, Hriaheih, Pakhy, Pobieh, Chutyh, Pachyh]
messages: {and: ' nata', blanknamespace: (Tôhpipa), editsection: taopathi, hide: Nyu, mainpage: Hmia tôhpipa, show: Palâ, toc: Chôtlâhpizy}
