# Written by scripts/gather_languages.py.
name: chiShona
months: [Ndira, Kukadzi, Kurume, Kubvumbi, Chivabvu, Chikumi, Chikunguru, Nyamavhuvhu, Gunyana, Gumiguru, Mbudzi, Zvita]
months_genitive: [Ndira, Kukadzi, Kurume, Kubvumbi, Chivabvu, Chikumi, Chikunguru, Nyamavhuvhu, Gunyana, Gumiguru, Mbudzi, Zvita]
months_short: [Ndi, Kuk, Kur, Kub, Chv, Chk, Chg, Nya, Gun, Gum, Mbu, Zvi]
weekdays: [Svondo, Muvhuro, Chipiri, Chitatu, China, Chishanu, Mugovera]
weekdays_short: [Svo, Muv, Chp, Cht, Chn, Chs, Mug]
messages: {and: ' uye', blanknamespace: (chihuru), editsection: chinjirudza, hide: Viga, mainpage: Peji Rekutanga, show: Rakidza, toc: Zvirozvemo}
