# Written by scripts/gather_languages.py.
name: Līvõ kēļ
fallbacks: [et]
months: [janvār, februār, märts, april, maij, jūnij, jūlij, august, septembõr, oktōbõr, novembõr, detsembõr]
months_genitive: [Janvār, Februār, Märts, April, Maij, Jūnij, Jūlij, August, Septembõr, Oktōbõr, Novembõr, Detsembõr]
months_short: [jan, feb, mär, apr, maij, jūnij, jūlij, aug, sept, okt, nov, dets]
weekdays: [pivāpǟva, ežžõmpǟva, tūoiznapǟva, kuolmõndpǟva, neļļõndpǟva, brēḑig, pūolpǟva]
weekdays_short: [Piv, Ežž, Tūo, Kuo, Neļ, Brē, Pūo]
messages: {blanknamespace: (Kēratõkst), editsection: redigīer, hide: vaŗț, mainpage: Eḑḑilēḑ, show: Nägţ, toc: Sižāli}
