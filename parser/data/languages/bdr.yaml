# Written by scripts/gather_languages.py.
name: Bajau Sama
fallbacks: [ms]
