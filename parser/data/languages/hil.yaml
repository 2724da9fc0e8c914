# Written by scripts/gather_languages.py.
name: Ilonggo
months: [Enero, Pebrero, Marso, Abril, Mayo, Hunyo, Hulyo, Agosto, Setyembre, Oktubre, Nobyembre, Disyembre]
months_genitive: [Enero, Pebrero, Marso, Abril, Mayo, Hunyo, Hulyo, Agosto, Septiyembre, Oktubre, Nobiyembre, Disyimbre]
months_short: [Ene, Peb, Mar, Abr, May, Hun, Hul, Ago, Sep, Okt, Nob, Dis]
weekdays: [Dominggo, Lunes, Martes, Miyerkoles, Huwebes, Biyernes, Sabado]
weekdays_short: [Dom., Lun., Mar., Miy., Huw., Biy., Sab.]
messages: {and: ' kag', blanknamespace: (Puno), editsection: liwaton, hide: Tago, mainpage: Puno nga Panid, quotation-marks: '" $1 "', show: Pakita, toc: Kaundan}
