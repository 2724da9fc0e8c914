# Written by scripts/gather_languages.py.
name: tojikī
fallbacks: [tg]
months: [Janvar, Fevral, Mart, Aprel, maj, Ijun, Ijul, Avgust, Sentjabr, Oktjabr, Nojabr, Dekabr]
months_genitive: [Janvar, fevrali, marti, Aprel, maj, ijuni, Ijul, Avgust, sentjabri, Oktjabr, Nojabr, Dekabri]
months_short: [Jan, Fev, Mar, Apr, maj, Ijun, Ijul, Avg, Sent, Okt, Nov, Dek]
weekdays: [Jakşanbe, Duşanbe, Seşanbe, Corşanbe, Pançşanbe, Çum'a, Şanbe]
weekdays_short: [Jaş, Du, Sş, Cş, Pş, Çu, Şn]
messages: {and: ' va', blanknamespace: (Aslī), editsection: viroiş, exif-unknowndate: Ta'rixi noma'lum, hide: Pinhon kardani, mainpage: Sahifai Aslī, show: Nişon dodani, toc: Mundariça}
