# Written by scripts/gather_languages.py.
name: Kreyòl ayisyen
namespaces:
  -2: [Medya]
  -1: [Espesyal]
  1: [Diskite]
  2: [Itilizatè]
  3: [Diskisyon Itilizatè]
  5: [Diskisyon $1]
  6: [Fichye, Imaj]
  7: [Diskisyon Fichye, Diskisyon Imaj]
  8: [MedyaWiki]
  9: [Diskisyon MedyaWiki]
  10: [Modèl]
  11: [Diskisyon Modèl]
  12: [Èd]
  13: [Diskisyon Èd]
  14: [Kategori]
  15: [Diskisyon Kategori]
fallbacks: [fr]
link_trail: '[a-zàèòÀÈÒ]+'
months: [janvye, fevriye, mas, avril, me, jen, jiyè, out, septanm, oktòb, novanm, desanm]
months_genitive: [janvye, fevriye, mas, avril, me, jen, jiyè, out, septanm, oktòb, novanm, desanm]
months_short: [jan, fev, mas, avr, me, jen, jiy, out, sep, okt, nov, des]
weekdays: [dimanch, lendi, madi, mèkredi, jedi, vandredi, samdi]
weekdays_short: [dimanch, lendi, mad, mèk, jed, van, sam]
messages: {and: ' ak', blanknamespace: (Prensipal), editsection: modifye, hide: Kache, mainpage: Paj prensipal, show: Montre, toc: Kontni}
