# Written by scripts/gather_languages.py.
name: Niuē
months: [Ianuali, Fepuali, Masi, Apelila, Me, Iuni, Iulai, Aokuso, Sepetema, Oketopa, Novema, Tesemo]
months_genitive: [Ianuali, Fepuali, Masi, Apelila, Me, Iuni, Iulai, Aokuso, Sepetema, Oketopa, Novema, Tesemo]
weekdays: [Aho Tapu, Aho Gofua, Aho Ua, Aho Lotu, Aho Tuloto, Aho Falaile, Aho Faiumu]
messages: {blanknamespace: (Matapatu), editsection: fakahakohako, mainpage: Matapatu Lau}
