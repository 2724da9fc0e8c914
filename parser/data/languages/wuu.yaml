# Written by scripts/gather_languages.py.
name: 吴语
fallbacks: [zh-hans, zh, zh-hant]
months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
months_genitive: [一月, 两月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月]
months_short: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
weekdays: [礼拜日, 礼拜一, 礼拜两, 礼拜三, 礼拜四, 礼拜五, 礼拜六]
weekdays_short: [日, 一, 两, 三, 四, 五, 六]
messages: {and: 搭仔, blanknamespace: （主）, comma-separator: 、, editsection: 编辑, hide: 囥脱, mainpage: 封面, parentheses: （$1）, show: 显示, toc: 目录}
