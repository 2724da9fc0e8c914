# Written by scripts/gather_languages.py.
name: Xitsonga
months: [Sunguti, Nyenyenyani, Nyenyankulu, Dzivamusoko, Mudyaxihi, Khotavuxika, Mawuwani, Mhawuri, Ndzhati, Nhlangula, Hukuri, N'wendzamhala]
months_genitive: [Sunguti, Nyenyenyani, Nyenyankulu, Dzivamusoko, Mudyaxihi, Khotavuxika, Mawuwani, Mhawuri, Ndzhati, Nhlangula, Hukuri, N'wendzamhala]
months_short: [Nsungu, Nyenye, Nyenya, Dziva, Mudya, Khota, Mawu, Mhawu, Ndzha, Nhla, Huk, N'wen]
weekdays: [Sonto, Musombhunuko, Ravumbirhi, Ravunharhu, Ravumune, Ravunthlanu, Muqhivela]
weekdays_short: [Sont, Musombhunuko, Ravumbirhi, Ravunharhu, Ravumune, Ravunthlanu, Muqhivela]
messages: {and: ' nakambe', blanknamespace: (Ntsindza), editsection: Lulamisa, hide: Tumbeta, mainpage: Tlukankulu, show: Komba, toc: Leswinga ndzeni}
