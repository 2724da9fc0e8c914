# Written by scripts/gather_languages.py.
name: Koyraboro Senni
fallbacks: [fr]
months: [Žanwiye, Feewiriye, Marsi, Awiril, Me, Žuweŋ, Žuyye, Ut, Sektanbur, Oktoobur, Noowanbur, Deesanbur]
months_genitive: [Žanwiye, Feewiriye, Marsi, Awiril, Me, Žuweŋ, Žuyye, Ut, Sektanbur, Oktoobur, Noowanbur, Deesanbur]
months_short: [Žan, Few, Mar, Awl, Me, Žuw, Žuy, Ut, Sekt, Okt, Now, Des]
weekdays: [Alhadi, Atinni, Atalaata, Alarba, Alhamiisa, Alzuma, Asibti]
weekdays_short: [Ahd, Atn, Atl, Alb, Alh, Alz, Asb]
messages: {and: ' nda', blanknamespace: (Boŋ), brackets: '[$1]', colon-separator: ': ', editsection: fasal, ellipsis: '...', exif-unknowndate: Han ši bayante, hide: Tugu, mainpage: Sintin moo, percent: $1%,
  quotation-marks: '"$1"', semicolon-separator: '; ', show: Cebe, toc: Gundekuna}
