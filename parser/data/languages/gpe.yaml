# Written by scripts/gather_languages.py.
name: Ghanaian Pidgin
months: [January, February, March, April, May, June, July, August, September, October, November, December]
months_genitive: [January, February, March, April, May, June, July, August, September, October, November, December]
months_short: [Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec]
weekdays: [Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]
weekdays_short: [Sun, Mon, Tue, Wed, Thu, Fri, Sat]
messages: {and: ' den', blanknamespace: (Main), editsection: edit, hide: Hide, mainpage: Main Page, show: Show, toc: Contents}
