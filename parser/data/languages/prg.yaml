# Written by scripts/gather_languages.py.
name: prūsiskan
namespaces:
  -2: [Mēdijai]
  -1: [Speciālin]
  1: [Diskusiōni]
  2: [Tērpautajs]
  3: [Tērpautajas diskusiōni]
  5: [$1 diskusiōni]
  6: [Zūrbrukis]
  7: [Zūrbrukes diskusiōni]
  8: [MediaWiki]
  9: [MediaWiki diskusiōni]
  10: [Šablōni]
  11: [Šablōnis diskusiōni]
  12: [Pagalba]
  13: [Pagalbas diskusiōni]
  14: [Kategōrija]
  15: [Kategōrijas diskusiōni]
link_trail: '[A-Za-zĀāḐḑĒēĢģĪīĶķŅņŌōŖŗŠšŢţŪū]+'
months: [rags, wassarins, pūlis, sakkis, zallaws, sīmenis, līpa, daggis, sillins, spallins, lapkrūtis, sallaws]
months_genitive: [raggas, wassarinas, pūlas, sakkes, zallawas, sīmenes, līpas, dagges, sillinas, spallinas, lapkrūtes, sallawas]
months_short: [rag, was, pūl, sak, zal, sīm, līp, dag, sil, spa, lap, sal]
weekdays: [nadīli, panadīli, wisasīdis, pussisawaiti, ketwirtiks, pēntniks, sabattika]
weekdays_short: [nad, pan, wis, pus, ket, pēn, sab]
messages: {and: ' be', blanknamespace: (Galwas), editsection: redigīs, exif-unknowndate: Niwaīstan dātan, hide: Kliptinais, mainpage: Galwas pāusan, show: Waidinnais, toc: Ēnturs}
