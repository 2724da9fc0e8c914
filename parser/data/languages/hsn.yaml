# Written by scripts/gather_languages.py.
name: 湘语
fallbacks: [zh-cn, zh-hans, zh, zh-hant]
link_trail: ''
months: [元月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月]
months_genitive: [元月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月]
months_short: [元月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月]
weekdays: [禮拜天, 禮拜一, 禮拜二, 禮拜三, 禮拜四, 禮拜五, 禮拜六]
weekdays_short: [週日, 週一, 週二, 週三, 週四, 週五, 週六]
messages: {and: 和, blanknamespace: （主）, editsection: 增改, hide: 唔要看, mainpage: 頭面, show: 要看, toc: 目录}
