# Written by scripts/gather_languages.py.
name: Nouormand
fallbacks: [nrf, fr]
months: [Jaunvyi, Févryi, Mar, Avri, Mouai, Juin, Juilet, Âot, Setembe, Octobe, Novembe, Décembe]
months_genitive: [Jaunvyi, Févryi, Mar, Avri, Mouai, Juin, Juilet, Âot, Setembe, Octobe, Novembe, Décembe]
messages: {blanknamespace: (Principâ), editsection: amendaer, mainpage: Aîgue, show: Mouôntrer}
