# Written by scripts/gather_languages.py.
name: 文言
fallbacks: [zh-hant, zh, zh-hans]
group_separator: ''
decimal_separator: 點
digits: 〇一二三四五六七八九
months: [一月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月]
months_genitive: [一月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月]
months_short: [一月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月]
weekdays: [週日, 週一, 週二, 週三, 週四, 週五, 週六]
weekdays_short: [日, 一, 二, 三, 四, 五, 六]
messages: {and: 與, blanknamespace: （主）, colon-separator: ：, comma-separator: 、, editsection: 纂, ellipsis: ……, hide: 藏, mainpage: 卷首, pipe-separator: ｜, semicolon-separator: ；, show: 示, toc: 章, word-separator: ​}
