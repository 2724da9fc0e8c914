# Written by scripts/gather_languages.py.
name: Diné bizaad
namespaces:
  -2: [Media]
  -1: [Special]
  1: [Naaltsoos baa yáshtiʼ]
  2: [Choyoołʼįįhí]
  3: [Choyoołʼįįhí bichʼįʼ yáshtiʼ]
  5: [$1 baa yáshtiʼ]
  6: [Eʼelyaaígíí]
  7: [Eʼelyaaígíí baa yáshtiʼ]
  8: [MediaWiki]
  9: [MediaWiki baa yáshtiʼ]
  10: [Bee álnééhí]
  11: [Bee álnééhí baa yáshtiʼ]
  12: [Anáʼálwoʼ]
  13: [Anáʼálwoʼ baa yáshtiʼ]
  14: [Tʼááłáhági átʼéego]
  15: [Tʼááłáhági átʼéego baa yáshtiʼ]
months: [Yas Niłtʼees, Atsá Biyáázh, Wóózhchʼį́į́d, Tʼą́ą́chil, Tʼą́ą́tsoh, Yaʼiishjááshchilí, Yaʼiishjáástsoh, Biniʼantʼą́ą́tsʼózí, Biniʼantʼą́ą́tsoh, Ghąąjį, Níłchʼitsʼósí, Níłchʼitsoh]
months_genitive: [Yas Niłtʼees, Atsá Biyáázh, Wóózhchʼį́į́d, Tʼą́ą́chil, Tʼą́ą́tsoh, Yaʼiishjááshchilí, Yaʼiishjáástsoh, Biniʼantʼą́ą́tsʼózí, Biniʼantʼą́ą́tsoh, Ghąąjį, Níłchʼitsʼósí, Níłchʼitsoh]
months_short: [Ynts, Atsb, Wozh, Tchi, Ttso, Yjsh, Yjts, Btsz, Btsx, Ghąj, Ntss, Ntsx]
weekdays: [Damóogo, Damóo biiskání, Damóodóó naakiską́o, Damóodóó tágí jį́, Damóodóó dį́į́' yiską́o, Nda'iiníísh, Yiską́ damóo]
messages: {blanknamespace: (Íiyisíí), editsection: łahgo áshłééh, hide: doo yishʼį́ nisin da., mainpage: Íiyisíí Naaltsoos, show: yishʼį́ nisin., toc: bikáaʼgi hólónígíí}
