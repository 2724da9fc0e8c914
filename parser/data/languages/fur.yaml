# Written by scripts/gather_languages.py.
name: furlan
namespaces:
  -2: [Media]
  -1: [Speciâl]
  1: [Discussion]
  2: [Utent]
  3: [Discussion utent]
  5: [Discussion $1]
  6: [Figure]
  7: [Discussion figure]
  8: [MediaWiki]
  9: [Discussion MediaWiki]
  10: [Model]
  11: [Discussion model]
  12: [Jutori]
  13: [Discussion jutori]
  14: [Categorie]
  15: [Discussion categorie]
fallbacks: [it]
group_separator:  
decimal_separator: ','
months: [Zenâr, Fevrâr, Març, Avrîl, Mai, Jugn, Lui, Avost, Setembar, Otubar, Novembar, Dicembar]
months_genitive: [Zenâr, Fevrâr, Març, Avrîl, Mai, Jugn, Lui, Avost, Setembar, Otubar, Novembar, Dicembar]
months_short: [Zen, Fev, Mar, Avr, Mai, Jug, Lui, Avo, Set, Otu, Nov, Dic]
weekdays: [Domenie, Lunis, Martars, Miercus, Joibe, Vinars, Sabide]
weekdays_short: [dom, lun, mar, mie, joi, vin, sab]
messages: {and: ' e', blanknamespace: (Principâl), editsection: cambie, hide: plate, mainpage: Pagjine principâl, show: mostre, toc: Tabele dai contignûts}
