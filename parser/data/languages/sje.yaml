# Written by scripts/gather_languages.py.
name: bidumsámegiella
link_trail: '[A-Za-zÁáĐđŊŋŦŧÅåÄä]+'
months: [åđđåjakmánno, gåvvåmánno, njukktjamánno, vuoratjismánno, mårbmesmánno, biehtsemánno, sjnjilltjamánno, bårrgemánno, ragatmánno, gålgådismánno, bassemánno, jåvvlåmánno]
months_genitive: [åđđåjakmáno, gåvvåmáno, njukktjamáno, vuoratjismáno, mårbmesmáno, biehtsemáno, sjnjilltjamáno, bårrgemáno, ragatmáno, gålgådismáno, bassemáno, jåvvlåmáno]
months_short: [åđđ, gåv, njuk, vuor, mår, bie, sjnji, bår, rag, gål, bas, jåv]
weekdays: [ájjlek, mánnodak, dijstak, gasskavahkko, duorastak, bärrjedak, lávvodak]
weekdays_short: [ájl, mán, dijs, gas, duor, bär, láv]
messages: {and: ' ja', blanknamespace: (Biele), editsection: rävvdadä, hide: Tjiega, mainpage: Åjjvebielle, show: Vuosedä, toc: Sisadno}
