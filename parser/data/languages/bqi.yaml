# Written by scripts/gather_languages.py.
name: بختیاری
fallbacks: [fa]
rtl: true
months: [جانڤیٱ, فڤریٱ, مارس, آڤریل, مئی, جۊٱن, جۊئیٱ, آگوست, سپتامر, اوکتوبر, نوڤامر, دسامر]
months_genitive: [جانڤیٱ, فڤریٱ, مارس, آڤریل, مئی, جۊئٱن, جۊئیٱ, آگوست, سپتامبر, اوکتوبر, نوڤامر, دسامر]
months_short: [جانڤیٱ, فڤریٱ, مارس, آڤریل, مئی, جۊٱن, جۊلای, آگوست, سپتامر, اوکتوبر, نوڤامر, دسامر]
weekdays: [یٱشٱمبڌ, دۊشٱمبڌ, ساٛشٱمبڌ, چارشٱمبڌ, پٱنشٱمبڌ, جومٱ, شٱمبڌ]
weekdays_short: [یٱشٱمبڌ, دوشٱمبڌ, ساٛشٱمبڌ, چارشٱمبڌ, پٱنشٱمبڌ, جومٱ, شٱمبڌ]
messages: {and: ' و', blanknamespace: (ٱسلی), editsection: آلشدکاری کردن, hide: قام کردن, mainpage: سرتال, quotation-marks: '"$1"', semicolon-separator: '؛ ', show: دیاری کردن, toc: مینۊناْیٱل}
