# Written by scripts/gather_languages.py.
name: Dusun Bundu-liwan
fallbacks: [ms]
months: [Milatok, Mansak, Gomot, Ngiop, Mikat, Mahas, Madas, Magus, Manom, Gumas, Milau, Momuhau]
months_genitive: [Milatok, Mansak, Gomot, Ngiop, Mikat, Mahas, Madas, Magus, Manom, Gumas, Milau, Momuhau]
months_short: [Milatok, Mansak, Gomot, Ngiop, Mikat, Mahas, Madas, Magus, Manom, Gumas, Milau, Momuhau]
weekdays: [Tiwang, Tontolu, Mirod, Madsa, Tadtaru, Kurudu, Kukuak]
weekdays_short: [Tiwang, Tontolu, Mirod, Madsa, Tadtaru, Kurudu, Kukuak]
messages: {and: ' om', blanknamespace: (Poingayo), editsection: simbanai, hide: Popolisok, mainpage: Natad tagayo, show: Popointalang, toc: Suang-suang}
