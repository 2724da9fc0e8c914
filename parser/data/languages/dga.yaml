# Written by scripts/gather_languages.py.
{name: Dagaare}
