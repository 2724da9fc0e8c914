# Written by scripts/gather_languages.py.
name: meänkieli
fallbacks: [fi]
months: [janyaari, fepryaari, marsi, aprilli, mai, jyyni, jyyli, aykysti, septemperi, oktuuperi, nuvemperi, tesemperi]
months_genitive: [janyaarin, fepryaarin, marsin, aprillin, main, jyynin, jyylin, aykystin, septemperin, oktuuperin, nuvemperin, tesemperin]
months_short: [janyaari, fepryaari, marsi, aprilli, mai, jyyni, jyyli, aykysti, septemperi, oktuuperi, nuvemperi, tesemperi]
weekdays: [pyhä, maanantai, tiistai, keskiviikko, tuorestai, perjantai, lauantai]
weekdays_short: [py, ma, ti, ke, tuo, pe, la]
messages: {and: ' ja', blanknamespace: (Päätyhjyys), editsection: mookkaa, hide: Piilota, mainpage: Alkusivu, show: Näytä, toc: Sisältö}
