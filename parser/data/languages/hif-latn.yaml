# Written by scripts/gather_languages.py.
name: Fiji Hindi
namespaces:
  -2: [saadhan]
  -1: [khaas]
  1: [baat]
  2: [sadasya]
  3: [sadasya ke baat]
  5: [$1 baat]
  6: [file]
  7: [file ke baat]
  9: [Mediawiki ke baat]
  11: [Template ke baat]
  12: [madat]
  13: [madat ke baat]
  14: [vibhag]
  15: [voibhag ke baat]
months: [Janwari, Farwari, Maach, Aprel, Mai, Juun, Julai, August, Saptambar, Actobar, Navambar, Disambar]
months_genitive: [Janwari, Farwari, Maach, Aprel, Mai, Juun, Julai, Agast, Saptambar, Actobar, Navambar, Disambar]
months_short: [Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec]
weekdays: [Etwaar, Sombaar, Mangar, Budh, Bif, Suk, Sanichar]
weekdays_short: [Sun, Mon, Tue, Wed, Thu, Fri, Sat]
messages: {and: ' aur', blanknamespace: (Pahila), editsection: badlo, exif-unknowndate: Taarik nai maalum, hide: Chhupao, mainpage: Pahila Panna, show: Dekhao, toc: vishay suchi}
