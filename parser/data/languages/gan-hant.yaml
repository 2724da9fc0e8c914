# Written by scripts/gather_languages.py.
name: 贛語（繁體）
namespaces:
  1: [談詑]
  3: [用戶談詑]
  5: [$1談詑]
  7: [檔案談詑]
  9: [MediaWiki談詑]
  11: [模板談詑]
  13: [幫助談詑]
  15: [分類談詑]
fallbacks: [gan, gan-hans, zh-hant, zh, zh-hans]
months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
months_genitive: [一月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月]
months_short: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
weekdays: [禮拜天, 禮拜一, 禮拜二, 禮拜三, 禮拜四, 禮拜五, 禮拜六]
weekdays_short: [禮拜天, 禮拜一, 禮拜二, 禮拜三, 禮拜四, 禮拜五, 禮拜六]
messages: {and: ' 同到', blanknamespace: （主要）, comma-separator: 、, editsection: 編寫, exif-unknowndate: 未知嗰日期, hide: 弆到, mainpage: 封面, parentheses: （$1）, show: 顯示, toc: 目錄}
