# Written by scripts/gather_languages.py.
name: Vaďďa
fallbacks: [fi]
months: [janvaari, fevraaľi, martti, aprilli, mai, juńi, juľi, augusti, senťaabri, okťaabri, nojaabri, dekaabri]
months_genitive: [janvaarii, fevraalii, martii, aprillii, maja, junii, juľii, augustii, senťaabrii, okťaabrii, nojaabrii, dekaabrii]
months_short: [janvaari, fevraali, martti, aprilli, mai, juni, juľi, augusti, senťaabri, okťaabri, nojaabri, dekaabri]
weekdays: [Nätilpäivä, Esmezarci, Tõizarci, Kõlmõzpäivä, Nelläzpäivä, Viďďezpäivä, Laukopäivä]
weekdays_short: [Nät, Esm, Tõi, Kõl, Nel, Viď, Lau]
messages: {and: ' ja', blanknamespace: (Artikkelid), editsection: muuttaa, hide: Salauta, mainpage: Päälehto, show: Näüt väľľää, toc: Sisälto}
