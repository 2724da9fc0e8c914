# Written by scripts/gather_languages.py.
name: kabuverdianu
namespaces:
  -2: [Multimédia]
  -1: [Spesial]
  1: [Diskuson]
  2: [Uzuáriu, Uzuáriu, Uzuária]
  3: [Diskuson di uzuáriu, Diskuson di uzuáriu, Diskuson di uzuária]
  5: [Diskuson di $1]
  6: [Fixeru]
  7: [Diskuson di fixeru]
  8: [MediaWiki]
  9: [Diskuson di MediaWiki]
  10: [Modelu]
  11: [Diskuson di modelu]
  12: [Ajuda]
  13: [Diskuson di ajuda]
  14: [Katiguria]
  15: [Diskuson di katiguria]
fallbacks: [pt]
link_trail: '[áàâãç̈éèêíóòôõúa-z]+'
months: [Janeru, Fevereru, Marsu, Abril, Maiu, Junhu, Julhu, Agostu, Setenbru, Otubru, Nuvenbru, Dizenbru]
months_genitive: [Janeru, Fevereru, Marsu, Abril, Maiu, Junhu, Julhu, Agostu, Setenbru, Otubru, Novenbru, Dezenbru]
months_short: [jan., fev., mar., abr., mai., jun., jul., ago., set., otu., nov., dez.]
weekdays: [Dumingu, Sigunda-fera, Tersa-fera, Kuarta-fera, Kinta-fera, Sesta-fera, Sábadu]
weekdays_short: [dum, sig, ter, kua, kin, ses, sáb]
messages: {and: ' i', blanknamespace: (Prinsipal), editsection: Idita, hide: Sukundi, mainpage: Pájina prinsipal, show: Mostra, toc: Índisi}
