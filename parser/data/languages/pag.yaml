# Written by scripts/gather_languages.py.
name: Pangasinan
months: [Enero, Pebrero, Marso, Abril, Mayo, Hunyo, Hulyo, Agosto, Setyembre, Oktubre, Nobyembre, Disyembre]
months_genitive: [Enero, Pebrero, Marso, Abril, Mayo, Hunyo, Hulyo, Agosto, Setyembre, Oktubre, Nobyembre, Disyembre]
months_short: [Ene, Peb, Mar, Abr, May, Hun, Hul, Ago, Set, Okt, Nob, Dis]
weekdays: [Simba, Lunes, Martes, Mierkoles, Huebes, Biernes, Sabado]
weekdays_short: [Sim, Lun, Mar, Mie, Hue, Bie, Sab]
messages: {and: ' san', blanknamespace: (Manuman), editsection: dumaen, hide: Iyamot, mainpage: Arapan ya Bolong, show: Ipanengneng, toc: Saray napera}
