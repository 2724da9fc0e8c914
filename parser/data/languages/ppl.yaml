# Written by scripts/gather_languages.py.
name: Nawat
fallbacks: [es]
