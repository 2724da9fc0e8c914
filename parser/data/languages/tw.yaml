# Written by scripts/gather_languages.py.
name: Twi
namespaces:
  -2: [Media]
  -1: [Soronko]
  1: [Nkitahode]
  2: [Dwumadini]
  3: [Dwumadini nkitahode]
  5: [$1 nkitahode]
  6: [File]
  7: [File nkitahode]
  8: [MediaWiki]
  9: [MediaWiki nkitahode]
  10: [Nhwɛsoɔ]
  11: [Nhwɛsoɔ nkitahode]
  12: [Mmoa]
  13: [Mmoa nkitahode]
  14: [Nkyekyεmu]
  15: [Nkyekyεmu nkitahode]
link_trail: '[a-zɛɔ]+'
months: [Ɔpɛpɔn, Ogyefuo, Ɔbɛnem, Oforisuo, Kotonimma, Ayɛwohomumɔ, Kitawonsa, Ɔsanaa, Ɛbɔ, Ahinime, Obubuo, Ɔpɛnimma]
months_genitive: [Ɔpɛpɔn, Ogyefuo, Ɔbɛnem, Oforisuo, Kotonimma, Ayɛwohomumɔ, Kitawonsa, Ɔsannaa, Ɛbɔ, Ahinime, Obubuo, Ɔpɛnimma]
months_short: [Ɔpɛp, Ogy, Ɔbɛ, Ofo, Kot, Ayɛ, Kit, Ɔsa, Ɛbɔ, Ahi, Obu, Ɔpɛn]
weekdays: [Kwasiada, Dwoada, Benada, Wukuada, Yawoada, Efiada, Memeneda]
weekdays_short: [Kwasiada, Dwoada, Benada, Wukuada, Yawoada, "\tFida", Memeneda]
messages: {and: ' ɛne', blanknamespace: (Nea ɛdi mu), editsection: sesa, hide: Sie, mainpage: Kratafa Titiriw, show: Kyerɛ, toc: Biribiara}
