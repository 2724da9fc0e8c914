# Written by scripts/gather_languages.py.
name: Silozi
months: [Sopa, Yowa, Liatamanyi, Lungu, Kandao, Mbuwana, Sikulu, Muyana, Muimunene, Yenda, Njimwana, Ng'ulule]
months_genitive: [Sopa, Yowa, Liatamanyi, Lungu, Kandao, Mbuwana, Sikulu, Muyana, Muimunene, Yenda, Njimwana, Ng'ulule]
months_short: [Sop, Yow, Lia, Lun, Kan, Mbu, Sik, Muy, Mui, Yen, Nji, Ngu]
weekdays: [La Pumulo, La Mubulo, La Bubeli, La Bulalu, La Bune, La Butanu, La Mukibelo]
weekdays_short: [Pum, Mub, Bub, Bul, Bun, But, Muk]
messages: {and: ' e', blanknamespace: (Yem efro), editsection: hloli ye ng'i, hide: Cwankekile, mainpage: Petulo yem efro, show: Kamukile, toc: Petuloni}
