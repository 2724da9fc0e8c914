# Written by scripts/gather_languages.py.
name: 赣语（简体）
namespaces:
  1: [谈詑]
  3: [用户谈詑]
  5: [$1谈詑]
  7: [文件谈詑]
  9: [MediaWiki谈詑]
  11: [模板谈詑]
  13: [帮助谈詑]
  15: [分类谈詑]
fallbacks: [gan, gan-hant, zh-hans, zh, zh-hant]
months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
months_genitive: [一月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月]
months_short: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
weekdays: [礼拜天, 礼拜一, 礼拜二, 礼拜三, 礼拜四, 礼拜五, 礼拜六]
weekdays_short: [礼拜天, 礼拜一, 礼拜二, 礼拜三, 礼拜四, 礼拜五, 礼拜六]
messages: {and: ' 同到', blanknamespace: （主要）, comma-separator: 、, editsection: 编写, exif-unknowndate: 未知𠮶日期, hide: 弆到, mainpage: 封面, parentheses: （$1）, show: 显示, toc: 目录}
