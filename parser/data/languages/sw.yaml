# Written by scripts/gather_languages.py.
name: Kiswahili
namespaces:
  -1: [Maalum]
  1: [Majadiliano]
  2: [Mtumiaji]
  3: [Majadiliano ya mtumiaji]
  5: [Majadiliano ya $1, $1 majadiliano]
  6: [Faili, Picha]
  7: [Majadiliano ya faili, Majadiliano faili]
  9: [Majadiliano ya MediaWiki, MediaWiki majadiliano]
  10: [Kigezo]
  11: [Majadiliano ya kigezo, Kigezo majadiliano]
  12: [Msaada]
  13: [Majadiliano ya msaada, Msaada majadiliano]
  14: [Jamii]
  15: [Majadiliano ya jamii, Jamii majadiliano]
months: [Januari, Februari, Machi, Aprili, Mei, Juni, Julai, Agosti, Septemba, Oktoba, Novemba, Desemba]
months_genitive: [Januari, Februari, Machi, Aprili, Mei, Juni, Julai, Agosti, Septemba, Oktoba, Novemba, Desemba]
months_short: [Jan, Feb, Machi, Apr, Mei, Juni, Julai, Ago, Sep, Okt, Nov, Des]
weekdays: [Jumapili, Jumatatu, Jumanne, Jumatano, Alhamisi, Ijumaa, Jumamosi]
weekdays_short: [Jpili, Jtatu, Jnne, Jtano, Alham, Iju, Jmosi]
messages: {and: ' na', blanknamespace: (Kuu), editsection: hariri, exif-unknowndate: Tarehe isiyojulikana, hide: Ficha, mainpage: Mwanzo, show: Onyesha, toc: Yaliyomo}
