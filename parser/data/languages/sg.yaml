# Written by scripts/gather_languages.py.
name: Sängö
fallbacks: [fr]
months: [Nyenye, Fulundïgi, Mbängü, Ngubë, Bêläwü, Föndo, Lengua, Kükürü, Mvuka, Ngberere, Nabändüru, Kakawuka]
months_genitive: [Nyenye, Fulundïgi, Mbängü, Ngubä, Bâläwü, Föndo, Lengua, Kükürü, Mvuka, Ngberere, Nabändüru, Kakawuka]
months_short: [Nye, Ful, Mba, Ngu, Bêl, Fön, Len, Kük, Mvu, Ngb, Nab, Kak]
weekdays: [lâyenga, bïkuako, bïkuase, bïkuatâ, bïkuasïö, bïkuakü, lâpôsö]
weekdays_short: [lây, bk1, bk2, bk3, bk4, bk5, lâp]
messages: {and: ' na', blanknamespace: (Tö), editsection: Sepe, mainpage: Gä nzönî, toc: Aye so ayeke na yâ ni}
