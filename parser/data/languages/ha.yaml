# Written by scripts/gather_languages.py.
name: Hausa
months: [Janairu, Faburairu, Maris, Afirilu, Mayu, Yuni, Yuli, Agusta, Satumba, Oktoba, Nuwamba, Disamba]
months_genitive: [Janairu, Faburairu, Maris, Afirilu, Mayu, Yuni, Yuli, Agusta, Satumba, Oktoba, Nuwamba, Disamba]
months_short: [Jan, Fab, Mar, Afi, Mayu, Yun, Yuli, Augusta, Satumba, Oktoba, Nuwanba, Disamba]
weekdays: [Lahadi, Litinin, Talata, Laraba, Alhamis, Jumma'a, Asabar]
weekdays_short: [Lah, Lit, Tal, Lar, Alh, Jum, Asa]
messages: {and: ' da', blanknamespace: (Babba), editsection: gyarawa, hide: Ɓoye, mainpage: Babban shafi, show: Nuna, toc: Kanun bayannai}
