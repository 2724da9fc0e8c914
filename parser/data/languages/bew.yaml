# Written by scripts/gather_languages.py.
name: Betawi
fallbacks: [id]
link_trail: '[a-zéè]+'
