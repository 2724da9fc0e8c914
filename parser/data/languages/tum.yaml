# Written by scripts/gather_languages.py.
name: chiTumbuka
link_trail: '[A-Za-ẑŴŵ]+'
months: [Janyuwale, Febuluwale, Malichi, Epulelo, Meyi, Juni, Julayi, Ogasiti, Sekutembala, Okutobala, Novembala, Disembala]
months_genitive: [Janyuwale, Febuluwale, Malichi, Epulelo, Meyi, Juni, Julayi, Ogasiti, Sekutembala, Okutobala, Novembala, Disembala]
months_short: [Janyuwale, Febuluwale, Malichi, Epulelo, Meyi, Juni, Julayi, Ogasiti, Sekutembala, Okutobala, Novembala, Disembala]
weekdays: [Sabata, Mande, Chibili, Chitatu, Chinayi, Chinkhondi, Chisulo]
weekdays_short: [Sabata, Mande, Chibili, Chitatu, Chinayi, Chinkhondi, Chisulo]
messages: {and: ' na', blanknamespace: (Likulu), editsection: lemba, hide: Bisa, mainpage: Jani likulu, show: Oneska, toc: Mitu}
