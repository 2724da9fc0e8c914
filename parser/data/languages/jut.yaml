# Written by scripts/gather_languages.py.
name: jysk
fallbacks: [da]
months: [januar, februar, mårts, åpril, maj, juni, juli, ågust, september, oktober, november, december]
months_genitive: [januars, februars, mårts', åprils, majs, junis, julis, ågusts, septembers, oktobers, novembers, decembers]
months_short: [jan, feb, mar, apr, maj, jun, jul, aug, sep, okt, nov, dec]
weekdays: [søndaw, måndaw, tirsdaw, onsdaw, tårsdaw, friedaw, lørsdaw]
weekdays_short: [søn, mån, tir, ons, tår, fri, lør]
messages: {and: ' å', blanknamespace: (Hwoet), editsection: redigiir, hide: Sjul, mainpage: Forsiid, show: Wis, toc: Inholjsfortejnels}
