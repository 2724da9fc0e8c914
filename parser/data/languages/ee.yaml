# Written by scripts/gather_languages.py.
name: eʋegbe
link_trail: '[a-z̃ɖɛ́ƒɣŋɔ̄ʋ̀]+'
months: [Dzove, Dzodze, Tedoxe, Afɔfiɛ, Dame, Masa, Siamlɔm, Dasiamime, Anyɔnyɔ, Kele, Adeɛmekpɔxe, Dzome]
months_genitive: [Dzove, Dzodze, Tedoxe, Afɔfiɛ, Dame, Masa, Siamlɔm, Dasiamime, Anyɔnyɔ, Kele, Adeɛmekpɔxe, Dzome]
months_short: [Dzov, Dzod, Ted, Afɔ, Dam, Mas, Sia, Das, Any, Kel, Ade, Dzom]
weekdays: [Kwasiɖa, Dzoɖa, Braɖa, Kuɖa, Yawoɖa, Fiɖa, Memleɖa]
weekdays_short: [Kwa, Dzo, Braɖ, Kuɖ, Yaw, Fiɖ, Mem]
messages: {and: ' kple', blanknamespace: (Vevitɔ), editsection: trɔ asi le eŋu, hide: Ɣla, mainpage: Axa Gba͂tɔ, show: Fia, toc: Emenyawo}
