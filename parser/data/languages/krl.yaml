# Written by scripts/gather_languages.py.
name: karjal
fallbacks: [fi]
months: [Pakkaiskuu, Tuiskukuu, Kevätkuu, Šulakuu, Oraškuu, Kešäkuu, Heinäkuu, Elokuu, Šyyškuu, Šajekuu, Pimiekuu, Talvikuu]
months_genitive: [Pakkaiskuu, Tuiskukuu, Kevätkuu, Šulakuu, Oraškuu, Kešäkuu, Heinäkuu, Elokuu, Šyyškuu, Šajekuu, Pimiekuu, Talvikuu]
months_short: [Pak, Tuis, Kev, Šul, Oraš, Keš, Hein, Elok, Šyyš, Šaj, Pim, Tal]
weekdays: [Pyhäpäivä, Enšiarki, Toiniarki, Serota, Nelläšpäivä, Piätinččä, Šuovatta]
weekdays_short: [Pyh, Enš, Toin, Ser, Nel, Piä, Šuo]
messages: {and: ' ta', blanknamespace: (Piä), editsection: kohentele, hide: Peitä, mainpage: Piäšivu, show: Näytä, toc: Šisällyšluvettelo}
