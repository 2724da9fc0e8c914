# Written by scripts/gather_languages.py.
name: Lingua Franca Nova
namespaces:
  -1: [Spesial]
  1: [Discute]
  2: [Usor]
  3: [Usor Discute]
  5: [$1 Discute]
  6: [Fix]
  7: [Fix Discute]
  10: [Model]
  11: [Model Discute]
  12: [Aida]
  13: [Aida Discute]
  14: [Categoria]
  15: [Categoria Discute]
  828: [Modulo]
  829: [Modulo Discute]
months: [janero, febrero, marto, april, maio, junio, julio, agosto, setembre, otobre, novembre, desembre]
months_genitive: [janero, febrero, marto, april, maio, junio, julio, agosto, setembre, otobre, novembre, desembre]
months_short: [jan, feb, mar, apr, mai, jun, jul, ago, set, oto, nov, des]
weekdays: [soldi, lundi, martedi, mercurdi, jovedi, venerdi, saturdi]
weekdays_short: [sol, lun, mar, mer, jov, ven, sat]
messages: {and: ' e', blanknamespace: (Xef), editsection: edita, exif-unknowndate: Data nonconoseda, hide: Asconde, mainpage: Paje xef, quotation-marks: $1, show: Mostra, toc: Contenida}
