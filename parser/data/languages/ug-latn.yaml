# Written by scripts/gather_languages.py.
name: Uyghurche
months: [Yanwar, Féwral, Mart, Aprél, May, Iyun, Iyul, Awghust, Séntebr, Öktebir, Noyabr, Dékabr]
months_genitive: [Yanwar, Féwral, Mart, Aprél, May, Iyun, Iyul, Awghust, Séntebr, Öktebir, Noyabr, Dékabr]
months_short: [1-Ay, 2-Ay, 3-Ay, 4-Ay, May, 6-Ay, 7-Ay, 8-Ay, 9-Ay, 10-Ay, 11-Ay, 12-Ay]
weekdays: [Yekshenbe, Düshenbe, Seyshenbe, Charshenbe, Peyshenbe, Jüme, Shenbe]
messages: {editsection: uzgartish, mainpage: Bash Bet}
