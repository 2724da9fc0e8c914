# Written by scripts/gather_languages.py.
name: corsu
fallbacks: [it]
months: [ghjennaghju, ferraghju, marzu, aprile, maghju, ghjugnu, lugliu, aostu, settembre, ottobre, nuvembri, dicembre]
months_genitive: [ghjennaghju, ferraghju, marzu, aprile, maghju, ghjugnu, lugliu, aostu, settembre, ottobre, nuvembre, dicembre]
months_short: [ghje, fer, mar, apr, mag, ghju, lug, aos, set, ott, nuv, dic]
weekdays: [dumènica, luni, marti, mèrcuri, ghjovi, vènneri, sàbatu]
weekdays_short: [dum, lun, mar, mer, ghj, ven, sab]
messages: {and: ' è', blanknamespace: (Principale), editsection: mudificà, hide: piattà, mainpage: Pagina maestra, show: mustrà, toc: Sommariu}
