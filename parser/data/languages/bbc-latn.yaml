# Written by scripts/gather_languages.py.
name: Batak Toba
fallbacks: [id]
months: [Januari, Pebruari, Maret, April, Mei, Juni, Juli, Agustus, September, Oktober, Nopember, Desember]
months_genitive: [Januari, Pebruari, Maret, April, Mei, Juni, Juli, Agustus, September, Oktober, Nopember, Desember]
months_short: [Jan, Peb, Mar, Apr, Mei, Jun, Jul, Ags, Sep, Okt, Nop, Des]
weekdays: [Minggu, Senen, Salasa, Rabu, Kamis, Jumat, Sabtu]
weekdays_short: [Min, Sen, Sal, Rab, Kam, Jum, Sab]
messages: {and: ' dohot', blanknamespace: (Hadohoan), editsection: patota, hide: Bunihon, mainpage: Pogu ni Alaman, show: Patuduhon, toc: Impola}
