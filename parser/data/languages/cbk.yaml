# Written by scripts/gather_languages.py.
name: Chavacano de Zamboanga
fallbacks: [cbk-zam, es]
