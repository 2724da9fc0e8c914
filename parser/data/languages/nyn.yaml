# Written by scripts/gather_languages.py.
name: runyankore
months: [Biruuru, Katambuga, Kaatumba, Nyaikoma, Kyabahezi, Kahingo, Nyairurwe, Kucuransi / Nyakanga, Kamena, Kashwa, Musenene, Muzimbeezi]
months_genitive: [Biruuru, Katambuga, Kaatumba, Nyaikoma, Kyabahezi, Kahingo, Nyairurwe, Kucuransi / Nyakanga, Kamena, Kashwa, Musene, Muzimbeezi]
months_short: [Bir, Kat, Kaa, Nyai, Kyab, Kah, Nyai, Kucu, Kam, Kas, Muse, Muzi]
weekdays: [Sabiti, Orwokubanza, Orwakabiri, Orwakashatu, Orwakana, Orwakatano, Orwamukaaga]
weekdays_short: [Sab, Orwo1, Orw'2, Orw'3, Orw'4, Orw'5, Orwa'6]
messages: {and: ' na', blanknamespace: (Amakuru), editsection: tereeza, hide: Shereka, mainpage: Orubaju Rukuru, show: Yoreka, toc: Ebirimu}
