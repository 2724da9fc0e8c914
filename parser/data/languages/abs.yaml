# Written by scripts/gather_languages.py.
name: bahasa ambon
fallbacks: [id]
months: [Januari, Pebuari, Maret, April, Mey, Juni, Juli, Agustus, September, Oktober, Nopember, Desember]
months_genitive: [Januari, Februari, Maret, April, Mei, Juni, Juli, Agustus, September, Oktober, November, Desember]
months_short: [Jan, Feb, Mar, Apr, Mei, Jun, Jul, Ags, Sep, Okt, Nov, Des]
weekdays: [Dominggu/Minggu, Senin, Salasa, Rabu, Kamis, Jumat, Sabtu]
weekdays_short: [Min, Sen, Sal, Rab, Kam, Jum, Sab]
messages: {and: ' deng', blanknamespace: (Muka), editsection: kas ubah, hide: Jang kas lia, mainpage: Kintal Muka, show: Kas tunjuk kamuka, toc: Isi dalang}
