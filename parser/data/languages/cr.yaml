# Written by scripts/gather_languages.py.
name: Nēhiyawēwin / ᓀᐦᐃᔭᐍᐏᐣ
messages: {mainpage: ᓃᔥᑕᒻᐹᔅᑌᒋᓂᑲᓐ}
