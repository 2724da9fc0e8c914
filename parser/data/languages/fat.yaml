# Written by scripts/gather_languages.py.
name: mfantse
namespaces:
  -2: [Media]
  -1: [Soronko]
  1: [Nkɔmbɔdzibea]
  2: [Dwumadzinyi]
  3: [Dwumadzinyi nkɔmbɔdzibea]
  5: [$1 nkɔmbɔdzibea]
  6: [Fael]
  7: [Fael nkɔmbɔdzibea]
  8: [MediaWiki]
  9: [MediaWiki nkɔmbɔdzibea]
  10: [Nhwɛdo]
  11: [Nhwɛdo nkɔmbɔdzibea]
  12: [Mboa]
  13: [Mboa nkɔmbɔdzibea]
  14: [Nkyekyεmu]
  15: [Nkyekyεmu nkɔmbɔdzibea]
link_trail: '[a-zɛɔ]+'
months: [Sanda, Kwakwar, Ebɔw, Ebɔbira, Esusow Aketseaba, Obiradzi, Ayɛwoho, Dzifuu, Fankwa, Ɔbɛsɛ, Ɔberɛfɛw, Mumu]
months_genitive: [Sanda, Kwakwar, Ebɔw, Ebɔbira, Esusow Aketseaba, Obiradzi, Ayɛwoho, Dzifuu, Fankwa, Ɔbɛsɛ, Ɔberɛfɛw, Mumu]
months_short: [Sanda, Kwakwar, Ebɔw, Ebɔbira, Esusow Aketseaba, Obiradzi, Ayɛwoho, Dzifuu, Fankwa, Ɔbɛsɛ, Ɔberɛfɛw, Mumu]
weekdays: [Kwesida, Dwowda, Benada, Wukuda, Yawda, Fida, Memenda]
weekdays_short: [Kwesida, Dwowda, Benada, Wukuda, Yawda, Fida, Memenda]
messages: {and: ' na', blanknamespace: (Tsitsir), editsection: sesa mu, hide: Fa suma, mainpage: Krataafa Tsitsir, show: Da no edzi, toc: No mu nsɛm}
