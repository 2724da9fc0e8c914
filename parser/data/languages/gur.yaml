# Written by scripts/gather_languages.py.
name: farefare
link_trail: '[a-zA-ZɛƐɩƖɔƆʋƲŋŊ̃]+'
months: [Ko'oro, Gunfuko, Kilinkiiŋa, Dawalega, Siibedaa, Siibenya'aŋa, Naakɛ'ɛsiga, Salurego, Sakutega, fɔɔ, Tigerɛ, Sapɔɔlegɔ]
months_genitive: [Ko'oro, Gunfuko, Kilinkiiŋa, Dawalega, Siibedaa, Siibenya'aŋa, Naakɛ'ɛsega, Salurego, Fɔɔ, Sakutega, Tigerɛ, Sapɔɔlegɔ]
months_short: [Ko'oro, Gunfuko, Kilinkiiŋa, Dawaleka, Siibedaa, Siibenya'aŋa, Naakɛ'ɛsega, Salurego, Fɔɔ, Sakutega, Tigerɛ, Sapɔɔlegɔ]
weekdays: [Laserɛ daarɛ, Ateni daarɛ, Talaata daarɛ, Lareba daarɛ, Lamisi daarɛ, Zuma daarɛ, Sibi daarɛ]
weekdays_short: [Alaserɛ daarɛ, Teni daarɛ, Talaata daarɛ, Lariba daarɛ, Lamisi daarɛ, Zuma daarɛ, Sibi daarɛ]
messages: {and: ' la', blanknamespace: (Zudaa), editsection: demese, exif-unknowndate: Data yoo, hide: Sugɛ, mainpage: Pɛgezure, show: Pa’alɛ, toc: Lɔgerɔ}
