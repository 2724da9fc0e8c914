# Written by scripts/gather_languages.py.
name: Tsetsêhestâhese
messages: {mainpage: Va'ohtama}
