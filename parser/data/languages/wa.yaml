# Written by scripts/gather_languages.py.
name: walon
namespaces:
  -2: [Media]
  -1: [Sipeciås]
  1: [Copene]
  2: [Uzeu]
  3: [Uzeu copene]
  5: [$1 copene]
  6: [Imådje]
  7: [Imådje copene]
  8: [MediaWiki]
  9: [MediaWiki copene]
  10: [Modele]
  11: [Modele copene]
  12: [Aidance]
  13: [Aidance copene]
  14: [Categoreye]
  15: [Categoreye copene]
fallbacks: [fr]
link_trail: '[a-zåâêîôûçéè]+'
group_separator:  
decimal_separator: ','
months: [djanvî, fevrî, måss, avri, may, djun, djulete, awousse, setimbe, octôbe, nôvimbe, decimbe]
months_genitive: [djanvî, fevrî, måss, avri, may, djun, djulete, awousse, setimbe, octôbe, nôvimbe, decimbe]
months_short: [dja, fev, mås, avr, may, djn, djl, awo, set, oct, nôv, dec]
weekdays: [dimegne, londi, mårdi, mierkidi, djudi, vénrdi, semdi]
weekdays_short: [dim, lon, mår, mie, dju, vén, sem]
messages: {and: ' eyet', blanknamespace: (Mwaisse), editsection: candjî, hide: catch., mainpage: Mwaisse pådje, show: håy., toc: Ådvins}
