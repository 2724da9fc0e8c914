# Written by scripts/gather_languages.py.
name: wayuunaiki
fallbacks: [es]
link_trail: '[a-záéíóúüñ]+'
months: [Eneero, Pepüreero, Maatso, Apüriirü, Maayo, Juunio, Juulio, Akoosto, Settiempüre, Outuuwüre, Nouyempüre, Tisiempüre]
months_genitive: [Eneero, Pepüreero, Maatso, Apüriirü, Maayo, Juunio, Juulio, Akoosto, Settiempüre, Outuuwüre, Nouyempüre, Tisiempüre]
months_short: [Ene., Pep., Maa., Apü., May., Jun., Jul., Ako., Set., Out., Nou., Tis.]
weekdays: [Rimiiku, Luune, Maatte, Mietkule, Juweewe, Pienne, Saawana]
weekdays_short: [Rim., Luu., Maa., Mie., Juw., Pie., Saa.]
messages: {and: ' otta', blanknamespace: (A'laülaasü), editsection: anaataa, hide: Ounjulaa, mainpage: Ee'iyalaaya a'laülaasü, show: Ee'iyataa, toc: Sulujunaa}
