# Written by scripts/gather_languages.py.
name: interlingua
namespaces:
  -2: [Multimedia]
  -1: [Special]
  1: [Discussion]
  2: [Usator]
  3: [Discussion Usator]
  5: [Discussion $1]
  6: [File, Imagine]
  7: [Discussion File, Discussion Imagine]
  8: [MediaWiki]
  9: [Discussion MediaWiki]
  10: [Patrono]
  11: [Discussion Patrono]
  12: [Adjuta]
  13: [Discussion Adjuta]
  14: [Categoria]
  15: [Discussion Categoria]
group_separator:  
decimal_separator: ','
months: [januario, februario, martio, april, maio, junio, julio, augusto, septembre, octobre, novembre, decembre]
months_genitive: [januario, februario, martio, april, maio, junio, julio, augusto, septembre, octobre, novembre, decembre]
months_short: [jan, feb, mar, apr, mai, jun, jul, aug, sep, oct, nov, dec]
weekdays: [dominica, lunedi, martedi, mercuridi, jovedi, venerdi, sabbato]
weekdays_short: [dom, lun, mar, mer, jov, ven, sab]
messages: {and: ' e', blanknamespace: (Principal), editsection: modificar, exif-unknowndate: Data incognite, hide: Celar, mainpage: Pagina principal, quotation-marks: “$1”, show: Revelar, toc: Contento}
