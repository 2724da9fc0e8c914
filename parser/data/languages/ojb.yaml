# Written by scripts/gather_languages.py.
name: Ojibwemowin
link_trail: '[a-záâąą́āéèêēg̣ḥìîīḳóòôōš]+'
months: [Aabita-bibooni-giizis, Migiziwi-giizis, Aandego-giizis, Iskigamizige-giizis, Zaagibagaa-giizis, Ode'imini-giizis, Aabita-niibino-giizis, Manoominike-giizis, Waatebagaa-giizis, Binaakwe-giizis,
  Gashkadino-giizis, Bibooni-giizis]
months_genitive: [Aabita-bibooni-giizis, Migiziwi-giizis, Aandego-giizis, Iskigamizige-giizis, Zaagibagaa-giizis, Ode'imini-giizis, Aabita-niibino-giizis, Manoominike-giizis, Waatebagaa-giizis, Binaakwe-giizis,
  Gashkadino-giizis, Bibooni-giizis]
months_short: [Abg, Mig, Ag, Ig, Zg, Og, Ang, Mag, Wg, Bing, Gg, Bibg]
weekdays: [Anama'e-giizhigad, Ishkwaa-anama'e-giizhigad, Niizho-giizhigad, Aabitawise, Niiwo-giizhigad, Naano-giizhigad, Giziibiigisaginige-giizhigad]
weekdays_short: [Angi, Ishk, Niiz, Aabi, Niiw, Naan, Gigi]
messages: {and: ' gaye', blanknamespace: (Niigaan), editsection: aanji', hide: Gaazo, mainpage: Mazina'igan Niigaan, show: Naago', toc: Biindig-anaamayi'ii}
