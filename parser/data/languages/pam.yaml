# Written by scripts/gather_languages.py.
name: Kapampangan
months: [Eneru, Pebreru, Marsu, Abril, Mayu, Hunyu, Hulyu, Agostu, Setyembri, Oktubri, Nobyembri, Disyembri]
months_genitive: [Eneru, Pebreru, Marsu, Abril, Mayu, Hunyu, Hulyu, Agostu, Setyembri, Oktubri, Nobyembri, Disyembri]
months_short: [Ene, Peb, Mrs, Abr, Myu, Hnu, Hul, Ago, Set, Okt, Nob, Dis]
weekdays: [Dominggu, Lunis, Martis, Miyerkulis, Huwebis, Biyernis, Sabadu]
weekdays_short: [Dom, Lun, Mrt, Mie, Jue, Bie, Sab]
messages: {and: ' ampo', blanknamespace: (Pun), editsection: mag-edit, exif-unknowndate: E makabili ing petsa, hide: Isalikut, mainpage: Pun Bulung, show: Pakit, toc: Kalamnan}
