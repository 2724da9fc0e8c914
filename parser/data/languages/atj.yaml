# Written by scripts/gather_languages.py.
name: Atikamekw
namespaces:
  -2: [Tipatcimoctakewin]
  -1: [Kotakahi]
  1: [Ke ici aimihitonaniwok]
  2: [Ka notcitatc]
  3: [Ke ici aimihitonaniwok notcita iriniw]
  5: [Ke ici aimihitonaniwok $1]
  6: [Natisinahikaniwoc]
  7: [Ke ici aimihitonaniwok natisinihikaniwoc]
  8: [MediaWiki]
  9: [Ke ici aimihitonaniwok MediaWiki]
  10: [Tipapitcikesinihikan, Tapapitcikesinihikan]
  11: [Ke ici arimotcikatek tipapitcikesinihikan, Ke ici arimotcikatek tapapitcikesinihikan]
  12: [Witcihikoiin]
  13: [Ke ici aimihitonaniwok witcihewinik]
  14: [Tipanictawin]
  15: [Ke ici aimihitonaniwok tipanictawin]
  828: [Aitapihikewin]
  829: [Aitapihikan ke ici aimihitonaniwok]
fallbacks: [fr]
months: [Kenositc pisimw, Akokatcic pisimw, Nikikw pisimw, Ka wasikototc pisimw, Wapikon pisimw, Otehimin pisimw, Mikomini pisimw, Otatakon pisimw, Kakone pisimw, Namekosi pisimw, Atikamekw pisimw, Pitcipipon
    pisimw]
months_genitive: [Kenositc pisimw, Akokatcic pisimw, Nikikw pisimw, Ka wasikototc pisimw, Wapikon pisimw, Otehimin pisimw, Mikomini pisimw, Otatakon pisimw, Kakone pisimw, Namekosi pisimw, Atikamekw pisimw,
  Pitcipipon pisimw]
months_short: [Kenositc pisimw, Akokatcic pisimw, Nikikw pisimw, Ka wasikatotc pisimw, Wapikon pisimw, Otehimin pisimw, Mikomini pisimw, Otatakon pisimw, Kakone pisimw, Namekosi pisimw, Atikamekw pisimw,
  Pitcipipon pisimw]
weekdays: [Manactakaniwon, ockorkananiwon, nicw kicikaw, nicto kicikaw, new kicikaw, tcipaiatikw kicikaw, mari kicikaw]
weekdays_short: [Manactakaniwon, Ockorkananiwon, Nicw kicikaw, Nicto kicikaw, New kicikaw, Tcipaiatikw kicikaw, Mari kicikaw]
messages: {and: ' kaie', blanknamespace: (Ka ici ocitakiniwok), editsection: meckotcita, hide: Kata, mainpage: Otitikowin, quotation-marks: '"$1"', show: Wapata, toc: Tekaci e icinakok}
