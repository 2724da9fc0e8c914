# Written by scripts/gather_languages.py.
name: nawdm
link_trail: '[a-zƐɛ̈ĤĥꞪɦŊŋƆɔ]+'
months: [kwɛkpaŋkpaŋa, suunb, waɦaab, toŋbiilgu, nadkpasaaga, figmoog̈b, talb, yobgwɛdgu, duhool, dumɔla, kwɛnooga, josɔɦb]
months_genitive: [kwɛkpaŋkpaŋa, suunb, waɦaab, toŋbiilgu, nadkpasaaga, figmoog̈b, talb, yobgwɛdgu, duhool, dumɔla, kwɛnooga, josɔɦb]
months_short: [kwɛp, suun, waɦ, toŋb, nadp, fig, tal, yobg, duh, dum, kwεn, josɔ]
weekdays: [laad, dabyaku, dlaaku, tantaab, tiyaku, booku, laabuga]
weekdays_short: [laad, dab, dlaak, tant, tiya, book, laa]
messages: {and: ' n', blanknamespace: (Bebeer), editsection: faam, hide: Kpɛɦdr, mainpage: Tuugm, show: Werii, toc: L'nin gwɛɛt}
