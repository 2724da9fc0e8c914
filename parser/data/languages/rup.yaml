# Written by scripts/gather_languages.py.
name: armãneashti
fallbacks: [ro]
months: [Yinaru, Șcurtu, Marțu, Apriiru, Maiu, Cirișaru, Alunaru, Avgustu, Yizmâciunu, Sumedru, Brumaru, Andreu]
months_genitive: [Yinaru, Șcurtu, Marțu, Apriiru, Maiu, Cirișaru, Alunaru, Avgustu, Yizmâciunu, Sumedru, Brumaru, Andreu]
months_short: [Yin, Șcur, Mar, Apr, Mai, Cir, Alun, Avg, Yiz, Sum, Brum, Andr]
weekdays: [dumânicâ, luni, marțâ, ńiercuri, gioi, viniri, sâmbâtâ]
weekdays_short: [dum, lun, mar, ńie, gio, vin, sâm]
messages: {and: ' și', blanknamespace: (Prota), editsection: alâxire, mainpage: Prota frândzâ, show: Vedz, toc: Conținutu}
