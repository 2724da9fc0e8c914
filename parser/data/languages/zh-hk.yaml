# Written by scripts/gather_languages.py.
name: 中文（香港）
namespaces:
  2: [用戶, 用戶]
  3: [用戶討論, 用戶討論]
fallbacks: [zh-hant, zh-tw, zh, zh-hans]
months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
months_genitive: [一月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月]
months_short: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
weekdays: [星期日, 星期一, 星期二, 星期三, 星期四, 星期五, 星期六]
weekdays_short: [日, 一, 二, 三, 四, 五, 六]
messages: {and: 以及, blanknamespace: （主要）, editsection: 編輯, mainpage: 首頁, toc: 目次}
