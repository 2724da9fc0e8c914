# Written by scripts/gather_languages.py.
name: Kinaray-a
months: [Enero, Pebrero, Marso, Abril, Mayo, Honyo, Holyo, Agosto, Setyembre, Oktobre, Nobyembre, Disyembre]
months_genitive: [Enero, Pebrero, Marso, Abril, Mayo, Honyo, Holyo, Agosto, Setyembre, Oktobre, Nobyembre, Disyembre]
months_short: [Ene, Peb, Marso, Abr, May, Hon, Hol, Ago, Set, Okt, Nob, Dis]
weekdays: [Domingo, Lones, Martes, Miyerkoles, Webes, Biyernes, Sabado]
weekdays_short: [Dom, Lon, Mar, Miy, Web, Biy, Sab]
messages: {and: ' kag', blanknamespace: (Panguna), editsection: iislan, hide: Itago, mainpage: Pono nga Pahina, show: Ipakita, toc: Manga Sulud}
