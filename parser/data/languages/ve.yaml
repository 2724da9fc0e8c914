# Written by scripts/gather_languages.py.
name: Tshivenda
messages: {mainpage: Hayani}
