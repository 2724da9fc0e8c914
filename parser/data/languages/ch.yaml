# Written by scripts/gather_languages.py.
name: Chamoru
namespaces:
  -2: [Media]
  -1: [Espesiat]
  1: [Kombetsasion]
  2: [Muna'sesetbi]
  3: [Kombetsasion ni muna'sesetbi]
  5: [Kombetsasion nu $1]
  6: [Litratu]
  7: [Kombetsasion ni litratu]
  12: [Ayudo]
  13: [Kombetsasion ni ayudo]
  14: [Katigoria]
  15: [Kombetsasion ni katigoria]
months: [Eneru, Febreru, Matso, Abrit, Måyu, Hunio, Hulio, Agosto, Septembre, Oktubre, Nobiembre, Disiembre]
months_genitive: [Eneru, Febreru, Matso, Abrit, Måyu, Hunio, Hulio, Agosto, Septembre, Oktubre, Nobiembre, Disiembre]
months_short: [Ene, Feb, Mats, Abr, Måy, Hun, Hul, Agos, Sep, Okt, Nob, Dis]
weekdays: [Damenggo, Lunes, Mattes, Metkoles, Huebes, Betnes, Sabalu]
weekdays_short: [Dam, Lun, Mat, Metk, Hueb, Bet, Sab]
messages: {and: ' yan', blanknamespace: (Fanhaluman), editsection: tulaika, hide: Nå'na', mainpage: Fanhaluman, show: Na'annok, toc: Guihana}
