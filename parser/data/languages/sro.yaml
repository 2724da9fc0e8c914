# Written by scripts/gather_languages.py.
name: sardu campidanesu
namespaces:
  -2: [Mèdius]
  -1: [Spetziali]
  1: [Arraxonus]
  2: [Impreadori, Impreadori, Impreadora]
  3: [Arraxonus de s’impreadori, Arraxonus de s’impreadori, Arraxonus de s’impreadora]
  5: [Arraxonus de $1]
  6: [Documentu]
  7: [Arraxonus de su documentu]
  8: [MediaWiki]
  9: [Arraxonus de MediaWiki]
  10: [Mòlliu]
  11: [Arraxonus de su mòlliu]
  12: [Agiudu]
  13: [Arraxonus de s’agiudu]
  14: [Categoria]
  15: [Arraxonus de sa categoria]
fallbacks: [it]
link_trail: '[a-zàéèíîìóòúù]+'
months: [Gennàrgiu, Friàrgiu, Martzu, Abrili, Maju, Làmpadas, Mesi de argiolas, Austu, Cabudanni, Santu Aini, Donniassantu, Mesi de idas]
months_genitive: [Gennàrgiu, Friàrgiu, Martzu, Abrili, Maju, Làmpadas, Mesi de argiolas, Austu, Cabudanni, Santu Aini, Donniassantu, Mesi de idas]
months_short: [Gen, Fri, Mar, Abr, Maj, Lam, Arg, Aus, Cab, San, Don, Ida]
weekdays: [Domìnigu, Lunis, Martis, Mèrcuris, Giòbia, Cenàbara, Sàbudu]
weekdays_short: [Dom, Lun, Mar, Mer, Gio, Cen, Sab]
messages: {and: ' e', blanknamespace: (Printzipali), editsection: muda, hide: Cua, mainpage: Pàgina printzipali, show: Amosta, toc: Inditu}
