# Written by scripts/gather_languages.py.
name: Ladin
fallbacks: [it, rm, fur]
months: [jené, fauré, merz, auril, mei, Juni, lugio, agost, setëmber, utober, nuvëmber, dezëmber]
months_genitive: [jené, fauré, merz, auril, mei, juni, lugio, agost, setëmber, utober, novëmber, dezëmber]
months_short: [jen, fau, mer, aur, mei, jun, lug, ago, sët, uto, nuë, dez]
weekdays: [Dumënia, Lunesc, Merdi, mierculdi, juebia, Vënerdi, Sada]
weekdays_short: [dum, lun, mer, mie, jue, vën, sad]
messages: {and: ' y', blanknamespace: (prinzipel), editsection: mudé, hide: Nascuend, mainpage: Plata prinzipala, show: Mostra, toc: Lista di contenuc}
