# Written by scripts/gather_languages.py.
name: moore
link_trail: '[a-zA-Z̃ɛƐɩƖʋƲ]+'
months: [Yuum-vẽkr kiuugu, Wao-fugdg kiuugu, Tuulg kiuugu, Tuul-nif kiuugu, Sig-noy kiuugu, Sigr kiuugu, Sẽoog kiuugu, Sa-sik kiuugu, Bõn-biuungo kiuugu, Zĩ-likr kiuugu, Sipaolg kiuugu, Yuum-sar kiuugu]
months_genitive: [Yuum-vẽkr kiuugu, Wao-fugdg kiuugu, Tuulg kiuugu, Tuul-nif kiuugu, Sig-noy kiuugu, Sigr kiuugu, Sẽoog kiuugu, Sa-sik kiuugu, Bõn-biuungo kiuugu, Zĩ-likr kiuugu, Sipaolg kiuugu, Yuum-sar
    kiuugu]
months_short: [Yuum-vẽkr kiuugu, Wao-fugdg kiuugu, Tuulg kiuugu, Tuul-nif kiuugu, Sig-noy kiuugu, Sigr kiuugu, Sẽoog kiuugu, Sa-sik kiuugu, Bõn-bɩʋʋngo kiuugu, Zĩ-likr kiuugu, Sipaolg kiuugu, Yuum-sar kiuugu]
weekdays: [Rimaasa, Tène, Talaato, Arba, Alkamisa, Arzũma, Sibri]
weekdays_short: [Wĩndga, Tẽne, Talaato, Arba, Alkamisa, Arzũma, Sibri]
messages: {and: ' la', blanknamespace: (Roaglga), editsection: tekre, exif-unknowndate: D sẽn pa mi daar ning, hide: Lilli, mainpage: Soraogo, show: Gesre, toc: Nense}
