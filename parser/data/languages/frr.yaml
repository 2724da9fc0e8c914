# Written by scripts/gather_languages.py.
name: Nordfriisk
fallbacks: [de]
link_trail: '[a-zäöüßåāđē]+'
months: [Janewoore, Febrewoore, Marts, April, Mei, Jüüne, Jüüle, August, September, Oktuuber, Nofember, Deetsember]
months_genitive: [Janewoore, Febrewoore, Marts, April, Mei, Jüüne, Jüüle, August, September, Oktuuber, Nofember, Deetsember]
months_short: [Jan., Feb., Mar., Apr., Mei, Jun., Jul., Aug., Sep., Okt., Nof., Det.]
weekdays: [Saandi, Moundi, Täisdi, Weensdi, Törsdi, Fraidi, Saneene]
weekdays_short: [Sd, Mo, Tä, We, Tö, Fr, Se]
messages: {and: ' an', blanknamespace: (Sidjen), editsection: Bewerke, exif-unknowndate: Ünbekäänd dootem, hide: Fersteeg, mainpage: Hoodsidj, quotation-marks: „$1“, show: Wise, toc: Auersicht}
