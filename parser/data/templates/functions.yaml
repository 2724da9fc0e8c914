# Magic words of extensions and of later MediaWiki versions, which the language files lack.
magic_words:
  assessment: [assessment]
  bcp47: [bcp47]
  coordinates: [coordinates]
  lst: [lst, section]
  lsth: [lsth, section-h]
  lstx: [lstx, section-x]
  noexternallanglinks: [noexternallanglinks]
  pendingchangelevel: [PENDINGCHANGELEVEL]
  property: [property]
  related: [related]
  shortdesc: [SHORTDESC]
  statements: [statements]
  var: [var]
  vardefine: [vardefine]
  vardefineecho: [vardefineecho]
  varexists: [varexists]
case_sensitive_words: [pendingchangelevel, shortdesc]

# Interface messages that templates use as punctuation.
messages:
  colon-separator: ":&#32;"
  comma-separator: ",&#32;"
  dot-separator: "&nbsp;·&#32;"
  ellipsis: "..."
  pipe-separator: "&#32;&#124;&#32;"
  semicolon-separator: ";&#32;"
  word-separator: "&#32;"

# Modules that include the page which their template's first argument names. In lower case.
excerpt_modules: [excerpt, transcluder]
