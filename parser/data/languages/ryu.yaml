# Written by scripts/gather_languages.py.
name: うちなーぐち
months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 霜月, 師走]
months_genitive: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 霜月, 師走]
months_short: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 霜月, 師走]
weekdays: [日曜日, 月曜日, 火曜日, 水曜日, 木曜日, 金曜日, 土曜日]
weekdays_short: [日, 月, 火, 水, 木, 金, 土]
messages: {and: ' とぅ ', blanknamespace: （標準）, editsection: 編集すん, hide: 隠すん, mainpage: メインページ, show: 表示すん, toc: 目次}
