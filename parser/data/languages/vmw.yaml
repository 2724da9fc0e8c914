# Written by scripts/gather_languages.py.
name: emakhuwa
fallbacks: [pt]
months: [Mweeri woopacerya, Mweeri wa namiili, Mweeri wa neeraru, Mweeri wa namixexe, Mweeri wa neethanu, Mweeri wa neethanu nammosa, Mweeri wa neethanu neeli, Mweeri wa neethanu neeraru, Mweeri wa neethanu
    neexexe, Mweeri wa namuloko, Mweeri wa namuloko ni mmosa, Mweeri wa okiserya]
months_genitive: [Mweeri oopacerya, Mweeri wa namiili, Mweeri wa neeraru, Mweeri wa namixexe, Mweeri wa neethanu, Mweeri wa neethanu nammosa, Mweeri wa neethanu neeli, Mweeri wa neethanu neeraru, Mweeri
    wa neethanu neexexe, Mweeri wa namuloko, Mweeri wa namuloko ni mmosa, Mweeri wa okiserya]
months_short: [Oop, Nml, Nrr, Nmx, Nee, Nms, Nli, Nnr, Nxx, Nlk, Mms, Oki]
weekdays: [Ettiminku, Nihiku noopacerya, Namanly/nameely, Namararu, Namaxexe, Namathanu/ecuumwa, Mutivela]
weekdays_short: [Ettiminku, Nihiku noopacerya, Namanly/nameely, Namararu, Namaxexe, Namathanu/ecuumwa, Mutivela]
messages: {and: Miloko miraru; ni, blanknamespace: (Nuulupale), editsection: oleeliherya, hide: Ottukuttherya, mainpage: Nipuro nuulupale, show: Wooniha, toc: Eyoonihero}
