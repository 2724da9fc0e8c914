# Written by scripts/gather_languages.py.
name: åarjelsaemien
weekdays: [aejlege, måanta, dæjsta, gaskevåhkoe, duarsta, bearjadahke, laavvadahke]
weekdays_short: [aej, måa, dæj, gask, duar, bearj, laa]
messages: {editsection: jeatjahtehtedh, mainpage: Aalkoebielie, toc: Sïsvege}
