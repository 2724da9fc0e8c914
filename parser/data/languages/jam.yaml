# Written by scripts/gather_languages.py.
name: Patois
fallbacks: [en]
months: [January, February, March, April, May, June, July, August, September, October, November, December]
months_genitive: [January, February, March, April, May, June, July, August, September, October, November, December]
months_short: [Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec]
weekdays: [Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]
weekdays_short: [Sun, Mon, Tue, Wed, Thu, Fri, Sat]
messages: {and: ', an''', blanknamespace: (Main), editsection: change up, hide: Aid, mainpage: Mien Piej, show: Shuo, toc: Contents}
