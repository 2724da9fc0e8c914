# Written by scripts/gather_languages.py.
name: Picard
fallbacks: [fr]
months: [ed Janvié, ed Févrié, ed Marche, d'Avri, ed Moai, ed Join, ed Juillet, d'Aout, ed Sétimbe, d'Octobe, ed Novimbe, ed Déchimbe]
months_genitive: [Janvié, Févrié, Marche, Avri, Moai, Join, Juillet, Aout, Sétimbe, Octobe, Novimbe, Déchimbe]
months_short: [Jan, Fév, Mar, Avr, Moa, Joi, Jui, Aou, Sét, Oct, Nov, Déc]
weekdays: [Diminche, Lindi, Mardi, Mérkédi, Judi, Verdi, Sinmedi]
weekdays_short: [Dim, Lin, Mar, Mér, Jud, Ver, Sin]
messages: {and: ' pi', blanknamespace: (Moaite), editsection: éditer, hide: Mucher, mainpage: Moaite Pache, show: Montrer, toc: Étnus}
