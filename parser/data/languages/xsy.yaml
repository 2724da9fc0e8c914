# Written by scripts/gather_languages.py.
name: saisiyat
months: [’aehae’ ’ilaS, roSa’ ilaS, 'to:o’ ’ilaS', Sopt ’ilaS, haseb ’ilaS, SayboSi’ ’ilaS, 'SayboSi: o ’aehae’ ’ilaS', maykaSpat ’ilaS, hae’hae’ ’ilaS, langpez ’ilaS, langpez o ’aehae’ ’ilaS, langpez o
    roSa’ ’ilaS]
months_genitive: [’aehae’ ’ilaS, roSa’ ilaS, 'to:o’ ’ilaS', Sopt ’ilaS, haseb ’ilaS, SayboSi’ ’ilaS, 'SayboSi: o ’aehae’ ’ilaS', maykaSpat ’ilaS, hae’hae’ ’ilaS, langpez ’ilaS, langpez o ’aehae’ ’ilaS,
  langpez o roSa’ ’ilaS]
months_short: [’aehae’ ’ilaS, roSa’ ilaS, 'to:o’ ’ilaS', Sopat ’ilaS, haseb ’ilaS, 'SayboSi: ’ilaS', 'SayboSi:o ’aehae’ ’ilaS', maykaSpat ’ilaS, hae’hae’ ’ilaS, langpez ’ilaS, langpez o ’aehae’ ’ilaS, langpez
    o roSa’ ’ilaS]
weekdays: [kaSangayan, ray ’aehae’ Sinangayan, ray roSa’ Sinangyan, 'to:o’ Sinangayan', Sopat Sinangayan, haseb Sinangayan, 'SayboSi: ka Sinangayan']
weekdays_short: [kaSangayan, ray ’aehae’ Sinangayan, roSa’ Sinangayan, 'to:o’ Sinangayan', Sopat Sinangayan, haseb Sinangayan, 'SayboSi: Sinangayan']
messages: {and: '  ki  ', blanknamespace: (’ima Sapang), editsection: ' bienji', hide: ' Sa:il', mainpage: 'So:ye’', show: ' pinakita’', toc: 'raro:o’ noka kina:at'}
