# Written by scripts/gather_languages.py.
name: Kabɩyɛ
fallbacks: [fr]
months: [Kɔlaɣ fenaɣ, Lɛlaɣ fenaɣ, Lakɩŋ fenaɣ, Ɖomaɣ fenaɣ, Agoza fenaɣ, Mɩsɩkʋm fenaɣ, Hasɩyaɖɛ fenaɣ, Kɩyɛɛna fenaɣ, Salaŋ fenaɣ, Aloma fenaɣ, Kamɩŋ fenaɣ, Saŋayɩŋ fenaɣ]
months_genitive: [Kɔlaɣ fenaɣ, Lɛlaɣ fenaɣ, Lakɩŋ fenaɣ, Ɖomaɣ fenaɣ, Agoza fenaɣ, Mɩsɩkʋm fenaɣ, Hasɩyaɖɛ fenaɣ, Keenaɣ fenaɣ, Salaŋ fenaɣ, Aloma fenaɣ, Kamɩŋ fenaɣ, Saŋayɩŋ fenaɣ]
months_short: [Kɔl, Lɛl, Lak, Ɖom, Ago, Mɩs, Has, Kɩy, Sal, Alo, Kam, Saŋ]
weekdays: [Kujuka, Hodo, Piya, Cɩla, Sarakawaɣ, Kimeɣa, Mazaɣ]
weekdays_short: [Kuj, Hod, Piy, Cɩl, Sar, Kim, Maz]
messages: {and: ' nɛ', blanknamespace: (Kajalaɣ), editsection: ñɔɔzɩ, hide: Huuzi, mainpage: Talɩ ɖeu, show: Taaɖɩ, toc: Tɔm keem}
