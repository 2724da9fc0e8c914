# Written by scripts/gather_languages.py.
name: Krio
months: [Jɛnyuari, Fɛbwari, Mach, Epril, Me, Jun, Julay, Ɔgɔs, Sɛptɛmba, Ɔktoba, Novɛmba, Disɛmba]
months_genitive: [Jɛnyuari, Fɛbwari, Mach, Epril, Me, Jun, Julay, Ɔgɔs, Sɛptɛmba, Ɔktoba, Novɛmba, Disɛmba]
months_short: [Jɛn, Fɛb, Mach, Epr, Me, Jun, Jul, Ɔg, Sɛp, Ɔkt, Nov, Dis]
weekdays: [Sɔnde, Mɔnde, Tyusde, Wɛnsde, Tɔsde, Frayde, Satide]
weekdays_short: [Sɔn, Mɔn, Tyus, Wɛns, Tɔs, Fray, Sat]
messages: {and: ' ɛn', blanknamespace: (Men), editsection: chenj, hide: Haid, mainpage: Men Pej, show: Show, toc: Kòntèntdèm}
