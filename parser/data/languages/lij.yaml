# Written by scripts/gather_languages.py.
name: Ligure
namespaces:
  -2: [Media]
  -1: [Speçiale, Speciale]
  1: [Discûscion, Discussione]
  2: [Utente]
  3: [Discûscioîn ûtente, Discussioni utente]
  5: [Discûscioîn $1, Discussioni $1]
  6: [Immaggine, Immagine]
  7: [Discûscioîn immaggine, Discussioni immagine]
  9: [Discûscioîn MediaWiki, Discussioni MediaWiki]
  11: [Discûscioîn template, Discussioni template]
  12: [Agiûtto, Aiuto]
  13: [Discûscioîn agiûtto, Discussioni aiuto]
  14: [Categorîa, Categoria]
  15: [Discûscioîn categorîa, Discussioni categoria]
fallbacks: [it]
months: [zenâ, frevâ, màrso, arvî, màzzo, zùgno, lùggio, agósto, seténbre, òtôbre, novénbre, dexénbre]
months_genitive: [zenâ, frevâ, màrso, arvî, màzzo, zùgno, lùggio, agósto, seténbre, òtôbre, novénbre, dexénbre]
months_short: [zen, fre, màr, arv, màz, zùg, lùg, agó, set, òtô, nov, dex]
weekdays: [doménega, lunesdì, mâtesdì, mâcordì, zéuggia, venardì, sàbbo]
weekdays_short: [dom, lun, mât, mâc, zéu, ven, sàb]
messages: {and: ' e', blanknamespace: (Prinçipâ), editsection: modìfica, exif-unknowndate: Dæta sconosciûa, hide: Ascóndi, mainpage: Pàgina prinçipâ, quotation-marks: «$1», show: Fa védde, toc: Ìndice}
