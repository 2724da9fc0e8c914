# Written by scripts/gather_languages.py.
name: Cmique Itom
months: [Tlacintöx, Tlagintöx, Tlayitöx, Tlanahöntöx, Tlamacuniltöx, Tlachicuaztöx, Tlachiconintöx, Tlachicunintöx, Tlachinucanintöx, Tlamantilactöx, Tlamantilachintöx, Tlamantilacuntöx]
months_genitive: [Tlacintöx, Tlagintöx, Tlayitöx, Tlanahöntöx, Tlamacuniltöx, Tlachicuaztöx, Tlachiconintöx, Tlachicunintöx, Tlachinucanintöx, Tlamantilactöx, Tlamantilachintöx, Tlamantilacuntöx]
months_short: [Tl1, Tl2, Tl3, Tl4, Tl5, Tl6, Tl7, Tl8, Tl9, T10, T11, T12]
weekdays: [Dajmino, Luncino, Martino, Mizxolino, Ccuetetlino, Virino, Sabbatino]
weekdays_short: [Daj, Lun, Mar, Miz, Ccu, Vir, Sab]
messages: {and: ' ö', editsection: ticpatlöx, hide: Cíiitám, mainpage: Caálixötöj, show: Cohuatlöx, toc: Insacualte}
