# Written by scripts/gather_languages.py.
name: Kumoring
fallbacks: [id]
