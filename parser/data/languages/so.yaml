# Written by scripts/gather_languages.py.
name: Soomaaliga
months: [Jannaayo, Febraayo, Maaj, Abriil, Mey, Juun, Luuliyo ama Luulyo, Agoosto, Sebteembar, Oktoobar, Nofeembar, Diseembar]
months_genitive: [Janaayo, Febraayo, Maarso, Abriil, May, Juun, Luuliyo, Agoosto, Sebteembar, Oktoobar, Nofeembar, Diseembar]
months_short: [Jan, Feb, Maar, Abr, May, Juun, Luu, Ago, Seb, Okt, Nof, Dis]
weekdays: [Axadda, Isniinta, Talaaddada, Arbacadda, Khamiista, Jimcadda, Sabtidda]
weekdays_short: [Qorax, Isniin, Tal, Arb, Kha, Jim, Sab]
messages: {and: ' iyo', blanknamespace: (Bogga hore), editsection: wax ka badal, hide: Qari, mainpage: Bogga Hore, show: Itus, toc: Qoraalka gudaha oo kooban}
