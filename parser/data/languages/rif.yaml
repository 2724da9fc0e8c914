# Written by scripts/gather_languages.py.
name: Tarifit
months: [Yennayar, Yebrayar, Mars, Abril, May, Yenyu, Yelyu, Učt, Cutembar, Ktubar, Nunembar, Ducemba]
months_genitive: [ⵉⵏⵏⴰⵢⵔ, Ybrayr, Mars, ⴰⴱⵔⵉⵍ, ⵎⴰⵢⵢⵓ, ⵢⵓⵏⵢⵓ, ⵢⵓⵍⵢⵓⵣ, ⵖⵓⵛⵜ, ⵛⵓⵜⴰⵏⴱⵉⵔ, ⴽⵜⵓⴱⵔ, ⵏⵓⵡⴰⵏⴱⵉⵔ, ⴷⵓⵊⴰⵏⴱⵉⵔ]
months_short: [Yen, Yeb, Mar, Abr, May, Yen, Yel, Učt, Cut, Ktu, Nun, Duc]
weekdays: [Asamas, Aynas, Asinas, Akras, Akwas, Asimwas, Asedyas]
weekdays_short: [Asamas, Ayn, Asn, Akr, Akw, Asm, Asd]
messages: {and: ' ⴷ', blanknamespace: (Amezwaru), editsection: beddeř, hide: Snuffar, mainpage: Tasna Tamezwarut, show: Semmeř-dd, toc: Tikessiyin}
