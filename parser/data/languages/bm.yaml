# Written by scripts/gather_languages.py.
name: bamanankan
fallbacks: [fr]
months: [Zanwuyekalo, Fewuruyekalo, Marisikalo, Awirilikalo, Mɛkalo, Zuwɛnkalo, Zuluyekalo, uti, Sɛtanburukalo, Ɔkutɔburukalo, Nowanburukalo, Desanburukalo]
months_genitive: [Zanwuyekalo, Fewuruyekalo, Marisikalo, Awirilikalo, Mɛkalo, Zuwɛnkalo, Zuluyekalo, Uti, Sɛtanburukalo, Ɔkutɔburukalo, Nowanburukalo, Desanburukalo]
months_short: [Zan, Few, Mar, Awi, Mɛ, Zuw, Zul, uti, Sɛt, Ɔku, Now, Des]
weekdays: [karidon, ntɛnɛdon, taratadon, arabadon, alamisadon, jumadon, sibiridon]
weekdays_short: [Kar, Ntɛ, Tar, Ara, Ala, Jum, sib]
messages: {and: ' ani', editsection: yɛlɛma, hide: dogo, mainpage: Nyɛ fɔlɔ}
