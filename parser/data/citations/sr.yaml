# The cite templates are the English ones.
roles:
  list: [извори]

tags:
  citation-needed: [чињеница]
  dead-link: [мртва веза]

words:
  pages: [стр, str]
  editor: [ур, ur]
  and: [и, i]
  same: [исто]
