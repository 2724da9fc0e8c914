# Written by scripts/gather_languages.py.
name: Ṫuroyo
months: [Konun ḥroy, Şboṫ, Oḍor, Nison, İyor, Ḥziron, Tamuz, Ob, Eylül, Teşrin qḍim, Teşrin ḥroy, Konun qḍim]
months_genitive: [Konun ḥroy, Şboṫ, Oḍor, Nison, İyor, Ḥziron, Tamuz, Ob, Eylül, Teşrin qḍim, Teşrin ḥroy, Konun qḍim]
months_short: [Konun II, Şboṫ, Oḍor, Nison, İyor, Ḥziron, Tamuz, Ob, Eylül, Teşrin I, Teşrin II, Konun I]
weekdays: [Yawme dḤuşabo, Yawme dTre, Yawme dTloṭo, Yawme dArb³o, Yawme dḤamşo, Yawme d3rufto, Yawme dŞabṭo]
weekdays_short: [Yawme dḤuşabo, Yawme dTre, Yawme dTloṭo, Yawme dArb³o, Yawme dḤamşo, Yawme d3rufto, Yawme dŞabṭo]
messages: {and: ' u', blanknamespace: (Rişoyto), editsection: mşaḥlaf, hide: Tlay, mainpage: Faṭo rişoyto, show: Maḥway, toc: Ḥbişoṭo}
