# Written by scripts/gather_languages.py.
name: Schläsch
fallbacks: [de]
months: [Januar, Februar, März, Oapril, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
months_genitive: [Januars, Februars, Märzes, Aprils, Mais, Junis, Julis, Augusts, Septembers, Oktobers, Novembers, Dezembers]
months_short: [Jan., Feb., Mär., Apr., Mai, Jun., Jul., Aug., Sep., Okt., Nov., Dez.]
weekdays: [Sunntich, Montich, Dienstich, Mietwuch, Dunnstich, Freitich, Sinnobend]
weekdays_short: [Su, Mu, Di, Mi, Du, Fr, Si]
messages: {and: ', und', blanknamespace: (Seita), editsection: Beoarbeeta, exif-unknowndate: Unbekenntes Datum, hide: ausblenda, mainpage: Hauptseite, show: eiblenda, toc: Inhaltsverzeichnis}
