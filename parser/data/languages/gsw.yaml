# Written by scripts/gather_languages.py.
name: Alemannisch
magic_words:
  displaytitle: [SYTETITEL, SEITENTITEL, DISPLAYTITLE]
fallbacks: [de]
link_trail: '[äöüßa-z]+'
months: [Jänner, Februar, März, April, Mai, Juni, Juli, Ougschte, Septämber, Oktober, Novämber, Dezämber]
months_genitive: [Jänner, Februar, März, April, Mai, Juni, Juli, Augschte, Septämber, Oktober, Novämber, Dezämber]
months_short: [Jan., Feb., Mär., Apr., Mei, Jun., Jul., Aug., Sep., Okt., Nov., Dez.]
weekdays: [Sunntig, Mäntig, Zischtig, Mittwuche, Dunschtig, Fritig, Samschtig]
weekdays_short: [Sun, Män, Zys, Mit, Dun, Fri, Sam]
messages: {and: ' un', blanknamespace: (Haupt-), editsection: ändere, exif-unknowndate: Nit bekannt Datum, hide: usblände, mainpage: Houptsyte, quotation-marks: «$1», show: yblände, toc: Inhaltsverzeichnis}
