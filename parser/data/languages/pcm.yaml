# Written by scripts/gather_languages.py.
name: Naijá
namespaces:
  -2: [Media]
  -1: [Impotant]
  1: [Tok abaut am]
  2: [Yuza]
  3: [Yuza tok abaut am]
  5: [$1 tok abaut am]
  6: [File]
  7: [File tok abaut am]
  8: [MediaWiki]
  9: [MediaWiki tok abaut am]
  10: [Templet]
  11: [Templet tok abaut am]
  12: [Hep]
  13: [Hep tok abaut am]
  14: [Katigori]
  15: [Katigori tok abaut am]
  828: [Modul]
  829: [Modul tok abaut am]
link_trail: '[a-zá]+'
months: [January, February, March, April, May, June, July, August, September, October, November, December]
months_genitive: [January, February, March, April, May, June, July, August, September, October, November, December]
months_short: [Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec]
weekdays: [Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]
weekdays_short: [Sun, Mon, Tue, Wed, Thu, Fri, Sat]
messages: {and: ' an', blanknamespace: (Main), editsection: chenj-am, hide: Hide-am, mainpage: Main Pej, show: Show, toc: Wetin dey hie}
