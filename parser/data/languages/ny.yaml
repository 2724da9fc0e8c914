# Written by scripts/gather_languages.py.
name: Chi-Chewa
link_trail: '[A-Za-źŴŵ]+'
months: [Januwale, Febuwale, Malichi, Apulo, Meyi, Juni, Julaye, Ogasiti, Seputembala, Okotobala, Novembala, Decembala]
months_genitive: [Januwale, Febuwale, Malichi, Apulo, Meyi, Juni, Julaye, Ogasiti, Seputembala, Okotobala, Novembala, Decembala]
months_short: [Jan, Feb, Mar, Apr, Meyi, Jun, Jul, Aug, Sep, Oct, Nov, Dec]
weekdays: [Lamlungu, Lolemba, Lachiwiri, Lachiwiri, Lachinayi, Lachisanu, Loweruka]
weekdays_short: [Lam, Lole, Lac, Lach, Lachi, Lachis, Low]
messages: {blanknamespace: (Waukulu), editsection: Sinthani, mainpage: Tsamba Lalikulu}
