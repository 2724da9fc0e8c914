# Written by scripts/gather_languages.py.
name: Latina
namespaces:
  -1: [Specialis]
  1: [Disputatio]
  2: [Usor]
  3: [Disputatio Usoris]
  5: ['Disputatio {{GRAMMAR:genitive|$1}}']
  6: [Fasciculus, Imago]
  7: [Disputatio Fasciculi, Disputatio Imaginis]
  8: [MediaWiki]
  9: [Disputatio MediaWiki]
  10: [Formula]
  11: [Disputatio Formulae]
  12: [Auxilium]
  13: [Disputatio Auxilii]
  14: [Categoria]
  15: [Disputatio Categoriae]
group_separator:  
decimal_separator: .
months: [Ianuarius, Februarius, Martius, Aprilis, Maius, Iunius, Iulius, Augustus, September, October, November, December]
months_genitive: [Ianuarii, Februarii, Martii, Aprilis, Maii, Iunii, Iulii, Augusti, Septembris, Octobris, Novembris, Decembris]
months_short: [Ian, Feb, Mar, Apr, Mai, Iun, Iul, Aug, Sep, Oct, Nov, Dec]
weekdays: [dies Solis, dies Lunae, dies Martis, dies Mercurii, dies Iovis, dies Veneris, dies Saturni]
weekdays_short: [Sol, Lun, Mar, Mer, Iov, Ven, Sat]
messages: {and: ' et', blanknamespace: (principale), editsection: recensere, exif-unknowndate: Dies ignota, hide: celare, mainpage: Pagina prima, show: monstrare, toc: Index}
