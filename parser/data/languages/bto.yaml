# Written by scripts/gather_languages.py.
name: Iriga Bicolano
months: [Enero, Pebrero, Marso, Abril, Mayo, Hunyo, Hulyo, Agusto, Sityembre, Oktubre, Nubyembre, Disyembre]
months_genitive: [Enero, Pebrero, Marso, Abril, Mayo, Hunyo, Hulyo, Agusto, Sityembre, Oktubre, Nubyembre, Disyembre]
months_short: [Ene, Peb, Mar, Abr, May, Hun, Hul, Agu, Sit, Okt, Nub, Dis]
weekdays: [Domingo, Lunis, Martes, Myirkules, Hwebes, Byernis, Sabado]
weekdays_short: [Dom, Lun, Mar, Myi, Hwe, Bye, Sab]
messages: {and: ', anggan', blanknamespace: (Una), editsection: balyowan, hide: Itago, mainpage: Unang Pahina, show: Ipabayad, toc: Mga loog}
