# Written by scripts/gather_languages.py.
name: Schweizer Hochdeutsch
fallbacks: [de]
group_separator: ''''
decimal_separator: ','
months: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
months_genitive: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
months_short: [Jan., Feb., Mär., Apr., Mai, Jun., Juli, Aug., Sep., Okt., Nov., Dez.]
messages: {blanknamespace: (Seiten), editsection: Bearbeiten, mainpage: Hauptseite}
