# Written by scripts/gather_languages.py.
name: Emiliàn
fallbacks: [it]
months: [Znêr, Fervêr, Mêrs, Avrîl, Mâg, Zógn, Lój, Agòst, Setèmber, Utòber, Novèmber, Dicèmber]
months_genitive: [Znêr, Fervêr, Mêrs, Avrîl, Mâg, Zógn, Lój, Agòst, Setèmber, Utòber, Novèmber, Dicèmber]
months_short: [Znê, Fer, Mêrz, Avr, Mâg, Zóg, Lój, Agò, Set, Utò, Nov, Dic]
weekdays: [Dumènica, lunedé, Martedé, Mercordé, Giovedé, Venerdé, Sâbet]
weekdays_short: [Dum, Lun, Mar, Mer, Giu, Ven, Sab]
messages: {and: ' e', blanknamespace: (Principêl), editsection: Mudéfica, hide: Lōga, mainpage: Préma pàgina, show: Fà vèder, toc: Argumèint}
