# Written by scripts/gather_languages.py.
name: SiSwati
months: [Bhimbidvwane, iNdlovana, iNdlovu, Mabasa, iNkhwekhweti, iNhlaba, Kholwane, iNgci, iNyoni, iMphala, Lweti, iNgongoni]
months_genitive: [Bhimbidvwane, iNdlovana, iNdlovu, Mabasa, iNkhwekhweti, iNhlaba, Kholwane, iNgci, iNyoni, iMphala, Lweti, iNgongoni]
months_short: [Bhi, iNdlova, iNdlovu, Mab, iNkhwe, iNhla, Kho, iNgci, iNyo, iMpha, Lwe, iNgo]
weekdays: [LiSontfo, Msombuluko, Lesibili, Lesitsatfu, Lesine, Lesihlanu, Mgcibelo]
weekdays_short: [LiSontfo, Msombuluko, Lesibili, Lesitsatfu, Lesine, Lesihlanu, Mgcibelo]
messages: {editsection: hlela, mainpage: Likhasi Lelikhulu, toc: Lokucuketfwe}
