# Written by scripts/gather_languages.py.
name: Norfuk / Pitkern
fallbacks: [en]
messages: {blanknamespace: (Mien), editsection: edet, mainpage: Mien Paij}
