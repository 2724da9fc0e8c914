# Written by scripts/gather_languages.py.
name: Capiceño
months: [Enero, Pebrero, Marso, Abril, Mayo, Hunyo, Hulyo, Agosto, Setyembre, Oktubre, Nobyembre, Disyembre]
months_genitive: [Enero, Pebrero, Marso, Abril, Mayo, Hunyo, Hulyo, Agosto, Septiyembre, Oktubre, Nobiyembre, Disyembre]
months_short: [Ene, Peb, Mar, Abr, May, Hun, Hul, Ago, Sep, Okt, Nob, Dis]
weekdays: [Dominggo, Lunes, Martes, Miyerkules, Huwebes, Biyernes, Sabado]
weekdays_short: [Dom, Lun, Mar, Miy, Huw, Biy, Sab]
messages: {and: ' kag', blanknamespace: (Panguna), editsection: bag-uhon, hide: Itago, mainpage: Panguna nga pahina, show: Ipakita, toc: Mga ka-undan}
