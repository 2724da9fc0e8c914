# Written by scripts/gather_languages.py.
{name: मगही, digits: ०१२३४५६७८९, grouping_pattern: '#,##,##0.###', link_trail: '[a-z\u0900-\u0963\u0966-\u097f\ua8e0-\ua8ff]+'}
