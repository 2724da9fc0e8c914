# Written by scripts/gather_languages.py.
name: 조선말
fallbacks: [ko]
months: [1월, 2월, 3월, 4월, 5월, 6월, 7월, 8월, 9월, 10월, 11월, 12월]
months_genitive: [1월, 2월, 3월, 4월, 5월, 6월, 7월, 8월, 9월, 10월, 11월, 12월]
months_short: ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12']
weekdays: [일요일, 월요일, 화요일, 수요일, 목요일, 금요일, 토요일]
weekdays_short: [일, 월, 화, 수, 목, 금, 토]
messages: {and: ' 그리고', blanknamespace: (일반), editsection: 편집, hide: 숨기기, mainpage: 첫페지, show: 보이기, toc: 목차}
