# Written by scripts/gather_languages.py.
name: ikirundi
namespaces:
  -1: [Vyisangije]
  1: [Ikiyago]
  2: [Uwukoresha]
  3: [Ikiyago c'uwukoresha]
  5: [Ikiyago kuri $1]
  6: [Dosiye]
  7: [Ikiyago kw'idosiye]
  8: [MediaWiki]
  9: [Ikiyago kuri MediaWiki]
  10: [Ingero]
  11: [Ikiyago cerekeye ingero]
  12: [Ubufasha]
  13: [Ikiyago k'ubufasha]
  14: [Umuce]
  15: [Ikiyago cerekeye umuce]
months: [Nzero, Ruhuhuma, Ntwarante, Ndamukiza, Rusama, Ruheshi, Mukakaro, Myandagaro, Nyakanga, Gitugutu, Munyonyo, Kigarama]
months_genitive: [Nzero, Ruhuhuma, Ntwarante, Ndamukiza, Rusama, Ruheshi, Mukakaro, Myandagaro, Nyakanga, Gitugutu, Munyonyo, Kigarama]
months_short: [Nzero, Ruhuhuma, Ntwarante, Ndamukiza, Rusama, Ruheshi, Mukakaro, Myandagaro, Nyakanga, Gitugutu, Munyonyo, Kigarama]
weekdays: [Kuwamungu, Kuwambere, Kuwakabiri, Kuwagatatu, Kuwakane, Kuwagatanu, Kuwagatandatu]
weekdays_short: [Izuba, Kuwambere, Kuwakabiri, Kuwagatatu, Kuwakane, Kuwagatanu, Kuwagatandatu]
messages: {and: ' na', blanknamespace: (Nyamukuru), editsection: hinyanyura inyandiko, hide: Nyegeza, mainpage: Urupapuro nyamukuru, quotation-marks: '"$1"', show: Erekana, toc: Ibirimwo}
