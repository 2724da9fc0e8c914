# Written by scripts/gather_languages.py.
name: Na Vosa Vakaviti
months_short: [Jan, Vev, Maj, Epe, Me, Jun, Jul, Okos, Sev, Okot, Nov, Tis]
weekdays: [Sigatabu, Moniti, Tusiti, Vukelulu, Lotulevu, Vakaraubuka, Vakarauwai]
weekdays_short: [Sigatabu, Moniti, Tusiti, Vukelulu, Lotulevu, Vakaraubuka, Vakarauwai]
messages: {editsection: veisau, mainpage: Tabana levu}
