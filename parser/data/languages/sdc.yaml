# Written by scripts/gather_languages.py.
name: Sassaresu
namespaces:
  -1: [Ippiziari]
  1: [Dischussioni]
  2: [Utenti]
  3: [Dischussioni utenti]
  5: [Dischussioni $1]
  6: [Immagina]
  7: [Dischussioni immagina]
  9: [Dischussioni MediaWiki]
  10: [Mudellu]
  11: [Dischussioni mudellu]
  12: [Aggiuddu]
  13: [Dischussioni aggiuddu]
  14: [Categuria]
  15: [Dischussioni categuria]
fallbacks: [it]
months: [Ginnàggiu, Fribbàggiu, Mazzu, Abriri, Màggiu, Làmpadda, Trìura, Aosthu, Cabbidannu, Santuaini, Sant'Andria, Naddari]
months_genitive: [Ginnàggiu, Fribbàggiu, Mazzu, Abriri, Màggiu, Làmpadda, Trìura, Aosthu, Cabbidannu, Santuaini, Sant'Andria, Naddari]
months_short: [Gin, Fri, Maz, Abr, Màg, Làm, Trì, Aos, Cab, SAini, SAndria, Nad]
weekdays: [Dumènigu, Luni, Marthi, Màrchuri, Giobi, Vènnari, Sàbadu]
weekdays_short: [Dum, Lun, Mar, Màr, Gio, Vèn, Sàb]
messages: {and: ' e', blanknamespace: (Prinzipari), editsection: Mudìfigga, hide: Cua, mainpage: Pàgina prinzipari, quotation-marks: «$1», show: Ammusthrà, toc: Ìndizi}
