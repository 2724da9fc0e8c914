# Written by scripts/gather_languages.py.
name: Taclḥit
namespaces:
  -2: [Midya]
  -1: [Amẓli]
  1: [Amsawal]
  2: [Asmras]
  3: [Amsawal n usmras]
  5: [Amsawal n $1]
  6: [Afaylu]
  7: [Amsawal n ufaylu]
  8: [MidyaWiki]
  9: [Amsawal n MidyaWiki]
  10: [Talɣa]
  11: [Amsawal n talɣa]
  12: [Tiwisi]
  13: [Amsawal n twisi]
  14: [Taggayt]
  15: [Amsawal n taggayt]
fallbacks: [shi-latn, fr]
link_trail: '[ⴰ-ⵯa-zàâçéèêîôûäëïöüùÇÉÂÊÎÔÛÄËÏÖÜÀÈÙḍḥɛṛɣṣṭẓḌḤƐṚƔṢṬẒʷ]+'
months: [Innayr, Bṛayṛ, Mars, Ibrir, Mayyu, Yunyu, Yulyu, Ɣuct, Cutambir, Kṭubr, Nuwanbir, Dujanbir]
months_genitive: [Innayer, Bṛayṛ, Mars, Ibrir, Mayyu, Yunyu, Yulyu, Ɣuct, Cutambir, Kṭubr, Nuwanbir, Dujanbir]
months_short: [Innayr, Fibrayr, Mars, Abril, Mayyu, Yunyu, Yulyuz, Ɣuct, Cutambir, Kṭubr, Nuwanbir, Dujanbir]
weekdays: [Asamas, Aynas, Asinas, Akṛas, Akwas, Asimwas, Asiḍyas]
weekdays_short: [Asam, Ayn, Asin, Akṛ, Akw, Asim, Asiḍ]
messages: {and: ' d', blanknamespace: (Adslan), editsection: ssnfl, hide: Ssntl, mainpage: Tasna n usnubg, quotation-marks: '"$1"', show: Ml, toc: Tumayin}
variants: [shi, shi-tfng, shi-latn]
