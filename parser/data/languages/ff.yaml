# Written by scripts/gather_languages.py.
name: Fulfulde
namespaces:
  -2: [Média]
  -1: [Spécial]
  1: [Discussion, Discuter]
  2: [Utilisateur]
  3: [Discussion utilisateur, Discussion Utilisateur]
  5: [Discussion $1]
  6: [Fichier]
  7: [Discussion fichier, Discussion Fichier, Discussion Image]
  8: [MediaWiki]
  9: [Discussion MediaWiki]
  10: [Modèle]
  11: [Discussion modèle, Discussion Modèle]
  12: [Aide]
  13: [Discussion aide, Discussion Aide]
  14: [Catégorie]
  15: [Discussion catégorie, Discussion Catégorie]
link_trail: '[a-zàâçéèêîôûäëïöüùÇÉÂÊÎÔÛÄËÏÖÜÀÈÙƁƊŊƝƳɓɗŋɲƴ]+'
months: [Siilo, Colte, Mbooy, Seeɗto, Duujal, Korse, Morso, Juko, Siilto, Yarkomaa, Jolal, Bowte]
months_genitive: [Siilo, Colte, Mbooy, Seeɗto, Duujal, Korse, Morso, Juko, Siilto, Yarkomaa, Jolal, Bowte]
months_short: [Sii, Col, Mbo, See, Duu, Kor, Mor, Juk, Sto, Yar, Jol, Bow]
weekdays: [Dewo, Aaɓnde, Mawbaare, Njeslaare, Naasaande, Mawnde, Hoore-Biir]
weekdays_short: [Dew, Aaɓ, Maw, Nje, Naa, Mde, Hoo]
messages: {and: ' e', blanknamespace: (Dowrowo), editsection: taƴto, hide: Suuɗ, mainpage: Hello jaɓɓorgo, show: Hollu, toc: Loowdi}
