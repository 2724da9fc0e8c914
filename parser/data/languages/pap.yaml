# Written by scripts/gather_languages.py.
name: Papiamentu
months: [yanüari, febrüari, mart, aprel, mei, yüni, yüli, ougùstùs, sèptèmber, òktober, novèmber, desèmber]
months_genitive: [yanüari, febrüari, mart, aprel, mei, yüni, yüli, ougùstùs, sèptèmber, òktober, novèmber, desèmber]
months_short: [yan, feb, mrt, apr, mei, yün, yül, oug, sèp, òkt, nov, des]
weekdays: [djadumingu, djaluna, djamars, djárason, djaweps, djabièrnè, djasabra]
weekdays_short: [dum, lun, mar, ras, wep, biè, sab]
messages: {and: ' i', blanknamespace: (Prinsipal), editsection: editá, hide: Skonde, mainpage: Página Prinsipal, show: Mustra, toc: Kontenido}
