# Written by scripts/gather_languages.py.
name: vèneto
namespaces:
  -2: [Mèdia, Media]
  -1: [Speçałe, Speciale]
  1: [Discusion, Discussion]
  2: [Utensa, Utente]
  3: [Discusion Utensa, Discussion utente]
  5: [Discusion $1, Discussion $1]
  6: [File, Imàjine]
  7: [Discusion File, Discusion Imàjine, Discussion file, Discussion imagine]
  8: [MediaWiki]
  9: [Discusion MediaWiki, Discussion MediaWiki]
  10: [Modeło, Modèl]
  11: [Discusion Modeło, Discussion modèl, Discussion template]
  12: [Juto, Aiuto, Ajuto]
  13: [Discusion Juto, Discussion aiuto, Discussion ajuto]
  14: [Categoria]
  15: [Discusion Categoria, Discussion categoria]
magic_words:
  redirect: ['#VARDA', '#RINVIA', '#RINVIO', '#RIMANDO', '#REDIRECT']
fallbacks: [it]
months: [zenaro, febraro, marso, apriłe, majo, zugno, lujo, agosto, setenbre, otobre, novenbre, disenbre]
months_genitive: [zenaro, febraro, marso, apriłe, majo, zugno, lujo, agosto, setenbre, otobre, novenbre, disenbre]
months_short: [zen, feb, mar, avr, maj, xug, luj, ago, set, oto, nov, dis]
weekdays: [Domenega, Luni, Marti, Mercore, Xoba, Venare, Sabo]
weekdays_short: [dom, lun, mar, mer, xob, ven, sab]
messages: {and: ' e', blanknamespace: (Prinçipale), editsection: canbia, exif-unknowndate: Data sconossiùa, hide: scondi, mainpage: Pajina prinsipałe, quotation-marks: '"$1"', show: mostra, toc: Ìndaxe}
