# Written by scripts/gather_languages.py.
name: fɔ̀ngbè
namespaces:
  -2: [Yɛwliɖonuji]
  -1: [Ɖéɖovo]
  1: [Xoɖɔtɛn]
  2: [Wikizantɔ]
  3: [Xoɖɔtɛn wikizantɔ lɛ tɔn]
  5: [Xoɖɔtɛn $1 tɔn]
  6: [Wékpo]
  7: [Xoɖɔtɛn wékpo wú tɛ̀n]
  8: [MediaWiki]
  9: [Xoɖɔtɛn MediaWiki tɔn]
  10: [Kpɔnd'ewu bo blo]
  11: [Xoɖɔtɛn kpɔnd'ewu ɔ tɔ̀n]
  12: [Alɔgɔ]
  13: [Xoɖɔtɛn alɔgɔtɛn ɔ tɔn]
  14: [Akpaxwé]
  15: [Akpaxwé lɛ sín xoɖɔtɛn]
fallbacks: [fr]
link_trail: '[a-zàâçéèêîôûäëïöüùÇÉÂÊÎÔÛÄËÏÖÜÀÈÙƉɖ̀Ɛ̌ɛ̂Ɔ́ɔ̄]+'
months: [alunsùn, zofínkplɔ́sún, xwejísùn, lìdósùn, nùxwasùn, àyìdósùn, liyasùn, avivɔsùn, zǒsùn, kɔ́nyasùn, abɔxwísùn, wòósùn]
months_genitive: [alunsùn, zofínkplɔ́sún, xwejísùn, lìdósùn, nùxwasùn, àyìdósùn, liyasùn, avivɔsùn, zŏsùn, kɔ́nyasùn, abɔxwísùn, wòósùn]
months_short: [alu, zof, xwe, lìd, nùx, àyì, liy, avi, zǒs, kɔ́n, abɔ, wòó]
weekdays: [Voɖúnzangbé, Tɛnigbé, Talatagbé, Azǎngagbé, Nyɔ́nuzangbé, Axɔ́súzángbé, Siɖigbé]
weekdays_short: [Akl, Tɛn, Tal, Azǎ, Nyɔ́, Axɔ́, Siɖ]
messages: {and: ' kpodo', blanknamespace: (Nuɖo tají), editsection: wlǎn nú, hide: Sɔ sɛxwé, mainpage: Nuwlanwlan tají ɔ, quotation-marks: “$1”, show: Xlɛ́, toc: Xóta lɛ}
