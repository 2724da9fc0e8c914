# Magic words of extensions and of later MediaWiki versions, which the language files lack.
magic_words:
  assessment: [assessment]
  bcp47: [bcp47]
  commaseparatedlist: [commaSeparatedList]
  contentmodel: [contentmodel]
  coordinates: [coordinates]
  dir: [dir]
  formal: [formal]
  interlanguagelink: [interlanguagelink]
  interwikilink: [interwikilink]
  isbn: [isbn]
  isin: [isin]
  lst: [lst, section]
  lsth: [lsth, section-h]
  lstx: [lstx, section-x]
  noexternallanglinks: [noexternallanglinks]
  numberofwikis: [NUMBEROFWIKIS]
  pendingchangelevel: [PENDINGCHANGELEVEL]
  pagebanner: [PAGEBANNER]
  property: [property, eigenschaft, eigenschap, propiedad, propriedade, proprietà, propriété, свойство]
  related: [related]
  shortdesc: [SHORTDESC]
  statements: [statements]
  timef: [timef]
  timefl: [timefl]
  translation: [translation]
  userlanguage: [USERLANGUAGE]
  var: [var]
  vardefine: [vardefine]
  vardefineecho: [vardefineecho]
  varexists: [varexists]
  wbreponame: [WBREPONAME]
case_sensitive_words: [numberofwikis, pendingchangelevel, shortdesc, userlanguage, wbreponame]

# BCP 47's codes, where MediaWiki's own differ.
standard_codes: {
  als: gsw, bat-smg: sgs, be-x-old: be-tarask, cbk-zam: cbk, de-formal: de-x-formal, eml: egl, en-rtl: en-x-rtl,
  es-formal: es-x-formal, fiu-vro: vro, hu-formal: hu-x-formal, map-bms: jv-x-bms, mo: ro-cyrl-md,
  nl-informal: nl-x-informal, nrm: nrf, roa-rup: rup, roa-tara: nap-x-tara, simple: en-simple, sr-ec: sr-cyrl,
  sr-el: sr-latn, zh-classical: lzh, zh-cn: zh-hans-cn, zh-hk: zh-hant-hk, zh-min-nan: nan, zh-mo: zh-hant-mo,
  zh-my: zh-hans-my, zh-sg: zh-hans-sg, zh-tw: zh-hant-tw, zh-yue: yue,
}
