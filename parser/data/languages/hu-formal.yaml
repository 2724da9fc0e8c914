# Written by scripts/gather_languages.py.
name: magyar (formal)
fallbacks: [hu]
months: [január, február, március, április, május, június, július, augusztus, szeptember, október, november, december]
months_genitive: [január, február, március, április, május, június, július, augusztus, szeptember, október, november, december]
months_short: [jan, febr, márc, ápr, máj, jún, júl, aug, szept, okt, nov, dec]
weekdays: [vasárnap, hétfő, kedd, szerda, csütörtök, péntek, szombat]
weekdays_short: [vas, hét, kedd, sze, csü, pén, szo]
messages: {and: ' és', editsection: szerkesztés, mainpage: Kezdőlap, toc: Tartalomjegyzék}
