# The English words that Wikibase shows values with.
messages:
  somevalue: unknown value
  novalue: no value
  before: $1 BCE
  precision-8: $1s
  precision-7: $1 century
  precision-6: $1 millennium
# By a number's last two digits, else its last one, else as for 0.
ordinals: {0: th, 1: st, 2: nd, 3: rd, 11: th, 12: th, 13: th}
