# Written by scripts/gather_languages.py.
name: Novial
months: [januare, februare, marte, aprile, maye, june, julie, auguste, septembre, oktobre, novembre, desembre]
months_genitive: [de januare, de februare, de marte, de aprile, de maye, de june, de julie, de auguste, de septembre, de oktobre, de novembre, de desembre]
months_short: [jan, feb, mar, apr, maye, jun, jul, aug, sep, okt, nov, des]
weekdays: [sundie, lundie, mardie, merkurdie, jodie, venerdie, saturdie]
weekdays_short: [sun, lun, mar, mer, jod, ven, sat]
messages: {and: ' e', blanknamespace: (Chefi), editsection: modifika, hide: Kasha, mainpage: Chefi pagine, show: Montra}
