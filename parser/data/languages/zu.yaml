# Written by scripts/gather_languages.py.
name: isiZulu
months: [uMasingana, uNhlolanja, uNdasa, uMbasa, uNhlaba, uNhlangulana, uNtulikazi, uNcwaba, uMandulo, uMfumfu, uLwezi, uZibandlela]
months_genitive: [kuMasingana, kuNhlolanja, kuNdasa, kuMbasa, kuNhlaba, kuNhlangulana, kuNtulikazi, kuNcwaba, kuMandulo, kuMfumfu, kuLwezi, kuZibandlela]
months_short: [uMasi, uNhlo, uNda, uMba, uNhlo, uNhla, uNtul, uNcwa, uMand, uMfu, uLwez, uZiba]
weekdays: [iSonto, uMsombuluko, uLwesibili, uLwesithathu, uLwesine, uLwesihlanu, uMgqibelo]
weekdays_short: [Son, Mso, Bil, Tha, Sine, Hla, Mgqi]
messages: {and: ' na', editsection: hlela, hide: Fihla, mainpage: Ikhasi Elikhulu, show: Bukisa, toc: Isiqikili}
