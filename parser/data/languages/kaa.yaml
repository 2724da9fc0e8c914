# Written by scripts/gather_languages.py.
name: Qaraqalpaqsha
namespaces:
  -2: [Media]
  -1: [Arnawlı]
  1: [Sa'wbet]
  2: [Paydalanıwshı]
  3: [Paydalanıwshı sa'wbeti]
  5: [$1 sa'wbeti]
  6: [Su'wret]
  7: [Su'wret sa'wbeti]
  8: [MediaWiki]
  9: [MediaWiki sa'wbeti]
  10: [Shablon]
  11: [Shablon sa'wbeti]
  12: [Anıqlama]
  13: [Anıqlama sa'wbeti]
  14: [Kategoriya]
  15: [Kategoriya sa'wbeti]
fallbacks: [kk-latn, kk-cyrl]
link_trail: (?:[a-zıʼ’“»]|'(?!'))+
link_prefix: '[a-zıA-Zİ\x80-\xff]'
group_separator:  
decimal_separator: ','
minimum_grouping_digits: 2
months: [Yanvar, Fevral, Mart, Aprel, May, Iyun, Iyul, Avgust, Sentyabr, Oktyabr, Noyabr, Dekabr]
months_genitive: [yanvardıń, fevraldıń, marttıń, apreldiń, maydıń, iyunnıń, iyuldıń, avgusttıń, sentyabrdiń, oktyabrdiń, noyabrdiń, dekabrdiń]
months_short: [Yan, Fev, Mar, Apr, May, Iyn, Iyl, Avg, Sen, Okt, Noy, Dek]
weekdays: [ekshembi, dúyshembi, siyshembi, sárshembi, piyshembi, juma, shembi]
weekdays_short: [Eks, Dsh, Ssh, Sár, Psh, Jum, Shm]
messages: {and: ' hám', blanknamespace: (Baslı), editsection: redaktorlaw, hide: jasırıw, mainpage: Bas bet, semicolon-separator: '; ', show: kórsetiw, toc: Mazmunı}
dotted_capital: true
