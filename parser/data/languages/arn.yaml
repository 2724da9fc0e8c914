# Written by scripts/gather_languages.py.
name: mapudungun
fallbacks: [es]
months: [eneru küyeṉ, fewreru küyeṉ, marsu küyeṉ, afril küyeṉ, mayu küyeṉ, kuniu küyeṉ, kuliu küyeṉ, akostu küyeṉ, setiempüre küyeṉ, ogtufre küyenh, nofiempüre küyeṉ, disiempüre küyeṉ]
months_genitive: [eneru küyenh, fewreru küyenh, marsu küyenh, afril küyenh, mayu küyenh, kuniu küyenh, kuliu küyenh, akostu küyenh, setiempüre küyenh, ogtufre küyenh, nofiempüre küyenh, disiempüre küyenh]
months_short: [ene, few, mar, afr, may, kun, kul, ako, sep, ogt, nof, dis]
weekdays: [Zominko, Lune, Marte, Mierkole, Kuefe, Fierne, Safado]
weekdays_short: [dom, lun, mar, mie, kue, fie, saf]
messages: {and: ' ka', blanknamespace: (Ñizol), editsection: Kümeelün, hide: Ellkan, mainpage: Ñizol Wvbgiñ, show: Pengelün, toc: Nielu}
