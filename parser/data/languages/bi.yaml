# Written by scripts/gather_languages.py.
name: Bislama
fallbacks: [en]
months: [Januware, Februari, Maj, Epril, Mei, Jun, Julae, Ogis, Septemba, Oktoba, Novemba, Desemba]
months_genitive: [Januware, Februari, Maj, Epril, Mei, Jun, Julae, Ogis, Septemba, Oktoba, Novemba, Desemba]
weekdays: [Sande, Mande, Tusde, Wenesde, Tosde, Fraede, Sarede]
weekdays_short: [San, Man, Tu, Wen, To, Frae, Sar]
messages: {and: ' mo', editsection: jenisim hem, mainpage: Nambawan Pej}
