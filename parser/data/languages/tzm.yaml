# Written by scripts/gather_languages.py.
name: ⵜⴰⵎⴰⵣⵉⵖⵜ
months: [Yanayer, bṛayer, Maṛeṣ, ibrir, Mayyu, Yunyu, Yulyuz, Ɣuct, Cutambir, Kṭuber, Nuwambir, Dujambir]
months_genitive: [Yanayer, bṛayer, Maṛeṣ, Ibrir, Mayyu, Yunyu, Yulyuz, Ɣuct, Cutambir, Kṭuber, Nuwambir, Dujambir]
months_short: [Yanayer, Febrayer, Mares, Abril, Mayyu, Yunyu, Yulyuz, Γuct, Cut, Kṭu, Nuw, Duj]
weekdays: [Asamas, Aynas, Asinas, Akṛas, Akwas, Asimwas, Asiḍyas]
weekdays_short: [Asa, Ayn, Asn, Akṛ, Akw, Asm, Asḍ]
messages: {and: ' d', blanknamespace: (Amezwaru), editsection: senfel, hide: Sentel, mainpage: ⴰⵙⵏⵓⴱⴳ, semicolon-separator: ' ', show: Sken, toc: ⴰⴳⴱⵓⵔ}
