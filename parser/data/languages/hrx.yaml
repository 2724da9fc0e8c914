# Written by scripts/gather_languages.py.
name: Hunsrik
fallbacks: [de]
months: [Januer, Februer, Merz, April, Maai, Juni, Juli, Aagust, September, Oktober, November, Dezember]
months_genitive: [Januer, Februer, Merz, April, Maai, Juni, Juli, Aagust, September, Oktover, November, Dezember]
months_short: [Jan., Feb., Mer., Apr., Maa., Jun., Jul., Aag., Sep., Okt., Nov., Dez.]
weekdays: [Sonntach, Montach, Dienstach, Mittwoch, Donnersdaagh, Freitach, Samstach]
weekdays_short: [So, Mo, Di, Mi, Do, Fr, Sa]
messages: {and: ' un', blanknamespace: (Seite), editsection: Beaarvete, exif-unknowndate: Unbekanntes Datum, hide: Versteck, mainpage: Hauptseit, quotation-marks: '"$1"', show: Zeich, toc: Inhaltsferzeichnis}
