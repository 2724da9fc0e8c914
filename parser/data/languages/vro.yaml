# Written by scripts/gather_languages.py.
name: võro
namespaces:
  -2: [Meediä]
  -1: [Tallituslehekülg]
  1: [Arotus]
  2: [Pruukja]
  3: [Pruukja arotus]
  5: [$1 arotus]
  6: [Pilt]
  7: [Pildi arotus]
  8: [MediaWiki]
  9: [MediaWiki arotus]
  10: [Näüdüs]
  11: [Näüdüse arotus]
  12: [Oppus]
  13: [Oppusõ arotus]
  14: [Katõgooria]
  15: [Katõgooria arotus]
magic_words:
  redirect: ['#saadaq', '#suuna', '#REDIRECT']
fallbacks: [et]
months: [vahtsõaastakuu, radokuu, urbõkuu, mahlakuu, lehekuu, piimäkuu, hainakuu, põimukuu, süküskuu, rehekuu, märtekuu, joulukuu]
months_genitive: [vahtsõaastakuu, radokuu, urbõkuu, mahlakuu, lehekuu, piimäkuu, hainakuu, põimukuu, süküskuu, rehekuu, märtekuu, joulukuu]
months_short: [vahts, radok, urbõk, mahlak, lehek, piimäk, hainak, põimuk, süküsk, rehek, märtek, jouluk]
weekdays: [pühäpäiv, iispäiv, tõõsõpäiv, kolmapäiv, nelapäiv, riidi, puulpäiv]
weekdays_short: [Pü, I, T, K, N, R, Pu]
messages: {and: ' ja', blanknamespace: (Artikliq), editsection: toimõndaq, exif-unknowndate: Tundmalda kuupäiv, hide: Käkitäseq, mainpage: Pääleht, show: Näüdätäseq, toc: Sisukõrd}
