# Written by scripts/gather_languages.py.
name: français cadien
fallbacks: [fr]
months: [de janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
months_genitive: [janvier, février, mars, avril, mai, juin, julliet, août, septembre, octobre, novembre, décembre]
months_short: [jan, fév, mar, avr, mai, jui, jul, aoû, sep, oct, nov, déc]
weekdays: [dimanche, lundi, mardi, mercredi, jeudi, vendredi, samedi]
weekdays_short: [dim, lun, mar, mer, jeu, ven, sam]
messages: {and: ' et', blanknamespace: (Principal), editsection: changer, hide: Cacher, mainpage: Page Principale, show: Afficher, toc: Matières}
