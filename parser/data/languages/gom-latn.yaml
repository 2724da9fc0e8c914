# Written by scripts/gather_languages.py.
name: Gõychi Konknni
months: [Janer, Febrer, Mars, Abril, Mai, Jun, Julai, Agost, Setembr, Otubr, Novembr, Dezembr]
months_genitive: [Janer, Febrer, Mars, Abril, Mai, Jun, Julai, Agost, Setembr, Otubr, Novembr, Dezembr]
months_short: [Jan, Feb, Mar, Abr, Mai, Jun, Jul, Ago, Set, Otu, Nov, Dez]
weekdays: [Aitar, Somar, Mongllar, Budvar, Brestar, Sukrar, Son'var]
weekdays_short: [Ait, Som, Mon, Bud, Bre, Suk, Son]
messages: {and: ' ani', blanknamespace: (Mukhel), editsection: bodol, hide: Lipoi, mainpage: Mukhel Pan, show: Dakhoi, toc: Suchi potr}
