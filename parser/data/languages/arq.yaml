# Written by scripts/gather_languages.py.
name: جازايرية
fallbacks: [ar]
rtl: true
group_separator: .
decimal_separator: ','
digits: 0123456789
months: [جانفي, فيفري, مارس, افريل, ماي, جوان, جويلية, اوت, سبتمبر, اكتوبر, نوفمبر, ديسمبر]
months_genitive: [جانفي, فيفري, مارس, أفريل, ماي, جوان, جويليي, أوت, سبتمبر, أكتوبر, نوفمبر, ديسمبر]
months_short: [جانفي, فيفري, مارس, افريل, ماي, جوان, جويلية, اوت, سبتمبر, اكتوبر, نوفمبر, ديسمبر]
weekdays: [الحد, لثنين, الثلاث, لاربعه, الخميس, الجمعه, السبت]
weekdays_short: [الحد, لثنين, الثلاثه, لاربعه, الخميس, الجمعه, السبت]
messages: {and: ' و', blanknamespace: رئيسي, editsection: بدّل, hide: خبي, mainpage: الپاجة الاولانيّة, show: بين, toc: محتويات}
