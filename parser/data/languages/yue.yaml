# Written by scripts/gather_languages.py.
name: 粵語
namespaces:
  -2: [媒體, 媒体]
  -1: [特別, 特殊]
  1: [傾偈, 對話, 对话, 討論, 讨论]
  2: [用戶, 用户]
  3: [用戶傾偈, 用戶 對話, 用户 对话, 用戶 討論, 用户 讨论]
  5: [$1傾偈, $1 傾偈]
  6: [文件, 檔, 檔案, 档, 档案, 圖, 圖像, 图, 图像, Image]
  7: [文件傾偈, Image talk, 檔 討論, 档 讨论, 檔案 討論, 档案 讨论, 圖 討論, 图 讨论, 圖像 討論, 图像 讨论, MediaWiki 傾偈]
  8: [MediaWiki]
  9: [MediaWiki傾偈]
  10: [模]
  11: [模傾偈, 模 討論, 模 讨论]
  12: [幫手, 幫助, 說明, 帮手, 帮助, 说明]
  13: [幫手傾偈, 幫手 討論, 幫助 討論, 說明 討論, 帮手 讨论, 帮助 讨论, 说明 讨论]
  14: [分類, 類, 类, 分类]
  15: [分類傾偈, 類 討論, 分類 討論, 类 讨论, 分类 讨论]
  828: [模組]
  829: [模組討論]
months: [一月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月]
months_genitive: [一月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月]
months_short: [一月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月]
weekdays: [禮拜日, 禮拜一, 禮拜二, 禮拜三, 禮拜四, 禮拜五, 禮拜六]
weekdays_short: [日, 一, 二, 三, 四, 五, 六]
messages: {and: ' 同埋', blanknamespace: （主）, colon-separator: ：, comma-separator: 、, editsection: 編輯, exif-unknowndate: 未知日期, hide: 隱藏, mainpage: 頭版, parentheses: （$1）, quotation-marks: 「$1」, semicolon-separator: ；,
  show: 顯示, toc: 目錄, word-separator: ''}
