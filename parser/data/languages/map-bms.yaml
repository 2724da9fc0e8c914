# Written by scripts/gather_languages.py.
name: Basa Banyumasan
fallbacks: [jv, id]
months: [Januari, Februari, Maret, April, Mei, Juni, Juli, Agustus, September, Oktober, November, Desember]
months_genitive: [Januari, Februari, Maret, April, Mei, Juni, Juli, Agustus, September, Oktober, November, Desember]
months_short: [Jan, Feb, Mar, Apr, Mei, Jun, Jul, Agu, Sep, Okt, Nov, Des]
weekdays: [Ahad, Senen, Selasa, Rebo, Kemis, Jemuwah, Setu]
weekdays_short: [Min, Sen, Sel, Reb, Kem, Jem, Set]
messages: {and: ' lan', blanknamespace: (Utama), editsection: sunting, hide: Umpetna, mainpage: Kaca Utama, show: Tidhokna, toc: Isi}
