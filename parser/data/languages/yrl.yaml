# Written by scripts/gather_languages.py.
name: Nhẽẽgatú
link_trail: '[a-zA-ZãÃẽẼĩĨõÕũŨáÁéÉíÍóÓúÚ]+'
months: [Kauré Yepewara, Kauré Mukũiwara, Kauré Musapiriwara, Kauré Irundiwara, Kauré Waxiniwara, Kauré Puyepewara, Kauré Pumukũiwara, Kauré Pumusapiriwara, Kauré Puirundiwara, Kauré Mukũipuwara, Kauré
    Mukũipuyepewara, Kauré mukũipumukũiwara]
months_genitive: [Kauré Yepewara, Kauré Mukũiwara, Kauré Musapiriwara, Kauré irũdiwara, Kauré waxiniwara, Kauré puyepewara, Kauré pumukũiwara, Kauré pumusapiriwara, Kauré puirũdiwara, Kauré mukũipuwara,
  Kauré mukũipuyepewara, Kauré mukũipumukũiwara]
months_short: [Kyep, Kmuk, Kmus, Kirũ, Kwax, Kpuy, Kpum, Kpms, Kirũ, Kmkp, Kmpy, Kmpm]
weekdays: [Mituú, Murakiyepé, Murakimukũi, Murakimusapiri, Supapá, Yukuaku, Saurú]
weekdays_short: [Mit, Mkp, Mmk, Mmp, Sup, Yuk, Sau]
messages: {and: ' açui', blanknamespace: (Yupirũgawa), editsection: umurupiawa, hide: Mumiwara, mainpage: Yupirũgawawara Sowa, quotation-marks: '"$1"', show: Mukameẽ, toc: pupepura'etá}
