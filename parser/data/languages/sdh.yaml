# Written by scripts/gather_languages.py.
name: کوردی خوارگ
fallbacks: [cbk, fa]
rtl: true
months: [ژانڤیە, فڤریە, مارس, ئاڤریل, مێی, ژووەن, ژووئیە, ئووت, سپتامبر, ئۆکتۆبر, نۆڤامبر, دسامبر]
months_genitive: [ژانڤیە, فڤریە, مارس, ئاڤریل, مێی, ژووەن, ژووئیە, ئووت, سپتامبر, ئۆکتۆبر, نۆڤامبر, دسامبر]
months_short: [ژانڤیە, فڤریە, مارس, ئاڤریل, مێی, ژووەن, ژووئیە, ئووت, سپتامبر, ئۆکتۆبر, نۆڤامبر, دسامبر]
weekdays: [یەێشەمە, دوشەمە, سێشەمە, چوارشەمە, پەنجشەمە, جومعە, شەمە]
weekdays_short: [یەێشەمە, دوشەمە, سێشەمە, چوارشەمە, پەنجشەمە, جومعە, شەمە]
messages: {and: ' و', blanknamespace: (سەرەکی), editsection: وێراشتەکردن, hide: بشارەو, mainpage: دەسپێک, quotation-marks: «$1», semicolon-separator: '؛ ', show: نیشان بیە, toc: ناواخنەیل}
