# Written by scripts/gather_languages.py.
name: ᨅᨔ ᨕᨘᨁᨗ
fallbacks: [id]
months: [Januari, Fébruari, Maré', April, Méi, Juni, Juli, Ogoso', September, Oktober, November, Désémber]
months_genitive: [Januari, Fébruari, Maré', April, Méi, Juni, Juli, Ogoso', September, Oktober, November, Désémber]
weekdays: [Ahaq, Asenéŋ, Salasa, Araba, Kammisiq, Jumaq, Sattu]
weekdays_short: [Ahaq, Ase, Sal, Ara, Kam, Jum, Sat]
messages: {and: ' na', blanknamespace: (Watang), editsection: padécéng, hide: Subbu, mainpage: Watangpola}
