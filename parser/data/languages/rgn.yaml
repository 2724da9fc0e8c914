# Written by scripts/gather_languages.py.
name: Rumagnôl
fallbacks: [it]
months: [Znèr, Febrér, Mêrz, Abril, Maz, Zógn, Lój, Agòst, Setémbar, Utóbar, Nuvèmbar, Dizèmbar]
months_genitive: [Znèr, Fevrer, Mèrz, Abril, Maz, Zògn, Lòj, Agòst, Setèmbar, Utobar, Nuvèmbar, Dizèmbar]
months_short: [znèr, feb, mêrz, abr, maz, zógn, lój, ago, set, utob, nuv, diz]
weekdays: [' Dmènga', Lùn, Mért, Mircual, ' Zuba', Vënar, Sábat]
weekdays_short: [Dmè, Lun, Mrt, Mir, Zob, Ven, Sàb]
messages: {and: ' e', blanknamespace: (Prèma), editsection: mudèfica, hide: Ardòpa, mainpage: Prèma Pagina, show: Fam avdé, toc: Indice}
