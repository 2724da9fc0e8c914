# Written by scripts/gather_languages.py.
name: lea faka-Tonga
months: [Sānuali, Fēpueli, Maʻasi, ʻEpeleli, Mē, Sune, Siulai, ʻAokosi, Sēpitema, ʻOkatopa, Nōvema, Tisema]
months_genitive: [Sānuali, Fēpueli, Maʻasi, ʻEpeleli, Mē, Sune, Siulai, ʻAokosi, Sēpitema, ʻOkatopa, Nōvema, Tisema]
months_short: [Sān, Fēp, Maʻa, ʻEpe, Mē, Sun, Siu, ʻAok, Sēp, ʻOka, Nōv, Tis]
weekdays: [Sāpate, Mōnite, Tusite, Pulelulu, Tuʻapulelulu, Falaite, Tokonaki]
weekdays_short: [Sāp, Mōn, Tus, Pul, Tuʻa, Fal, Tok]
messages: {and: ' mo e', blanknamespace: (Kupu), editsection: fatuʻi vahe, hide: Toi, mainpage: Peesi tali fiefia, show: ʻAsi mai, toc: Kakano}
