# Written by scripts/gather_languages.py.
name: Jaku Iban
fallbacks: [ms]
