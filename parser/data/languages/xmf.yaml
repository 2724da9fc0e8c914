# Written by scripts/gather_languages.py.
name: მარგალური
fallbacks: [ka]
months: [ღურთუთა, ფურთუთა, მელახი, პირელი, მესი, მანგი, კვირკვე, მარაშინათუთა, ეკენია, გჷმათუთა, გერგობათუთა, ქირსეთუთა]
months_genitive: [ღურთუთა, ფურთუთა, მელახი, პირელი, მესი, მანგი, კვირკვე, მარაშინათუთა, ეკენია, გჷმათუთა, გერგობათუთა, ქირსეთუთა]
months_short: [ღურ., ფურ., მელ., პირ., მეს., მან., კვრ., მარ., ეკნ., გჷმ., გერ., ქირ.]
weekdays: [ჟაშხა, თუთაშხა, თახაშხა, ჯუმაშხა, ცაშხა, ობიშხა, შურიშხა]
weekdays_short: [ჟაშ., თუთ., თახ., ჯუმ., ცაშ., ობი., შურ.]
messages: {and: ' დო', blanknamespace: (დუდი), brackets: '[$1]', colon-separator: ': ', editsection: რედაქტირაფა, ellipsis: '...', exif-unknowndate: უჩინებუ თარიღი, hide: ტყობინაფა, mainpage: დუდხასჷლა,
  percent: $1%, quotation-marks: „$1“, semicolon-separator: '; ', show: ძირაფა, toc: დინორე}
