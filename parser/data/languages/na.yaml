# Written by scripts/gather_languages.py.
name: Dorerin Naoero
weekdays: [Tondak, Mondak, Dintak, Mitwok, Donertak, Preidak, Tadurdei]
messages: {and: ' me', blanknamespace: (Bwiema), editsection: Kiwiwid, hide: witsit imin gogoro, mainpage: Bwiema peij, show: oduwen}
