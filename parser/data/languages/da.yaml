# Written by scripts/gather_languages.py.
name: dansk
namespaces:
  -2: [Media]
  -1: [Speciel]
  1: [Diskussion]
  2: [Bruger]
  3: [Brugerdiskussion]
  5: [$1 diskussion, $1-diskussion]
  6: [Fil, Billede]
  7: [Fildiskussion, Billeddiskussion]
  8: [MediaWiki]
  9: [MediaWiki diskussion, MediaWiki-diskussion]
  10: [Skabelon]
  11: [Skabelondiskussion]
  12: [Hjælp]
  13: [Hjælp diskussion, Hjælp-diskussion]
  14: [Kategori]
  15: [Kategoridiskussion]
  828: [Modul]
  829: [Moduldiskussion]
link_trail: '[a-zæøå]+'
group_separator: .
decimal_separator: ','
months: [januar, februar, marts, april, maj, juni, juli, august, september, oktober, november, december]
months_genitive: [januar, februar, marts, april, maj, juni, juli, august, september, oktober, november, december]
months_short: [jan., feb., mar., apr., maj, jun., jul., aug., sep., okt., nov., dec.]
weekdays: [søndag, mandag, tirsdag, onsdag, torsdag, fredag, lørdag]
weekdays_short: [søn, man, tir, ons, tor, fre, lør]
messages: {and: ' og', blanknamespace: (Hoved), editsection: redigér, exif-unknowndate: Ukendt dato, hide: Skjul, mainpage: Forside, quotation-marks: '"$1"', show: Vis, toc: Indholdsfortegnelse}
