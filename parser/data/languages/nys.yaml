# Written by scripts/gather_languages.py.
name: Nyunga
months: [Birak (January), February, March, April, May, June, July, August, September, October, November, December]
months_genitive: [Birak (January), Bunuru (February), Bunuru (March), Djeran (April), Djeran (May), Makuru (June), Makuru (July), Djilba (August), Djilba (September), Kambarang (October), Kambarang (November),
  Birak (December)]
months_short: [Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec]
weekdays: [Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]
weekdays_short: [Sun, Mon, Tue, Wed, Thu, Fri, Sat]
messages: {and: ' wer', blanknamespace: (Keny), editsection: wallak, hide: Kwib-idj-ee, mainpage: Keny mia, show: Yong-a, toc: Katitjiny}
