# Written by scripts/gather_languages.py.
name: Batak Mandailing
fallbacks: [id]
months: [Januari, Februari, Maret, April, Mei, Juni, Juli, Agustus, September, Oktober, November, Desember]
months_genitive: [Januari, Februari, Maret, April, Mei, Juni, Juli, Agustus, September, Oktober, November, Desember]
months_short: [Jan, Feb, Mar, Apr, Mei, Jun, Jul, Agu, Sep, Okt, Nov, Des]
weekdays: [Akad, Sinayan, Salasa, Rabu, Kamis, Jumahat, Sabtu]
weekdays_short: [Aka, Sin, Sal, Rab, Kam, Jum, Sab]
messages: {and: ' dot', blanknamespace: (Utamo), editsection: pature, hide: Bunion, mainpage: Alaman Utamo, show: Alaman pamake, toc: Isi}
