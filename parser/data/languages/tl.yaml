# Written by scripts/gather_languages.py.
name: Tagalog
namespaces:
  -2: [Midya]
  -1: [Natatangi]
  1: [Usapan]
  2: [Tagagamit]
  3: [Usapang tagagamit]
  5: [Usapang $1]
  6: [Talaksan]
  7: [Usapang talaksan]
  8: [MediaWiki]
  9: [Usapang MediaWiki]
  10: [Padron, Suleras]
  11: [Usapang padron, Usapang suleras]
  12: [Tulong]
  13: [Usapang tulong]
  14: [Kategorya, Kaurian]
  15: [Usapang kategorya, Usapang kaurian]
months: [Enero, Pebrero, Marso, Abril, Mayo, Hunyo, Hulyo, Agosto, Setyembre, Oktubre, Nobyembre, Disyembre]
months_genitive: [Enero, Pebrero, Marso, Abril, Mayo, Hunyo, Hulyo, Agosto, Setyembre, Oktubre, Nobyembre, Disyembre]
months_short: [Ene, Peb, Mar, Abr, May, Hun, Hul, Ago, Set, Okt, Nob, Dis]
weekdays: [Linggo, Lunes, Martes, Miyerkules, Huwebes, Biyernes, Sabado]
weekdays_short: [Lin, Lun, Mar, Miy, Huw, Biy, Sab]
messages: {and: ' at', blanknamespace: (Pangunahin), brackets: '[$1]', colon-separator: ': ', editsection: baguhin, ellipsis: '...', exif-unknowndate: Di-alam na petsa, hide: Itago, mainpage: Unang Pahina,
  percent: $1%, semicolon-separator: '; ', show: Ipakita, toc: Nilalaman}
