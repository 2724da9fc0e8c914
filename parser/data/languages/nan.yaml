# Written by scripts/gather_languages.py.
name: Bân-lâm-gú
namespaces:
  -2: [Mûi-thé, 媒體]
  -1: [Tek-pia̍t, 特殊]
  1: [Thó-lūn, 討論]
  2: [Iōng-chiá, 用戶]
  3: [Iōng-chiá thó-lūn, 用戶討論]
  5: [$1 thó-lūn, $1討論]
  6: [tóng-àn, 文件]
  7: [tóng-àn thó-lūn, 文件討論]
  8: [MediaWiki, 媒體維基]
  9: [MediaWiki thó-lūn, 媒體維基討論]
  10: [Pang-bô͘, 模板]
  11: [Pang-bô͘ thó-lūn, 模板討論]
  12: [Pang-chān, 幫助]
  13: [Pang-chān thó-lūn, 幫助討論]
  14: [Lūi-pia̍t, 分類]
  15: [Lūi-pia̍t thó-lūn, 分類討論]
fallbacks: [cdo, zh-hant, zh, zh-hans]
months: [1-goe̍h, 2-goe̍h, 3-goe̍h, 4-goe̍h, 5-goe̍h, 6-goe̍h, 7-goe̍h, 8-goe̍h, 9-goe̍h, 10-goe̍h, 11-goe̍h, 12-goe̍h]
months_genitive: [1-goe̍h, 2-goe̍h, 3-goe̍h, 4-goe̍h, 5-goe̍h, 6-goe̍h, 7-goe̍h, 8-goe̍h, 9-goe̍h, 10-goe̍h, 11-goe̍h, 12-goe̍h]
months_short: [1-goe̍h, 2-goe̍h, 3-goe̍h, 4-goe̍h, 5-goe̍h, 6-goe̍h, 7-goe̍h, 8-goe̍h, 9-goe̍h, 10-goe̍h, 11-goe̍h, 12-goe̍h]
weekdays: [lé-pài, pài-it, pài-jī, pài-saⁿ, pài-sì, pài-gō·, pài-la̍k]
weekdays_short: [lé-pài, pài-it, pài-jī, pài-saⁿ, pài-sì, pài-gō·, pài-la̍k]
messages: {and: ' kap', blanknamespace: (Chú-ia̍h), colon-separator: ': ', comma-separator: ', ', editsection: siu-kái, hide: am, mainpage: Thâu-ia̍h, semicolon-separator: '; ', show: Hían-sī, toc: Bo̍k-lo̍k,
  word-separator: ' '}
