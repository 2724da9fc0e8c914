# Written by scripts/gather_languages.py.
name: Fakaʻuvea
namespaces:
  -2: [Pāki]
  -1: [Makehe]
  1: [Palalau]
  2: [Kaiga]
  3: [Palalau ki te kaiga]
  5: [Palalau ki te $1]
  6: [Koga]
  7: [Palalau ki te koga]
  8: [MediaWiki]
  9: [Palalau ki te MediaWiki]
  10: [Kupesi]
  11: [Palalau ki te kupesi]
  12: [Tokoni]
  13: [Palalau ki te tokoni]
  14: [Faʻahiga]
  15: [Palalau ki te faʻahiga]
fallbacks: [fr]
link_trail: '[a-zA-ZàâāçéèêēîīôōûäëïöüùūÇÉÂĀÊĒÎĪÔŌÛŪÄËÏÖÜÀÈÙʻ]+'
months: [Sānualio, Fepualio, Malesio, '''Apelili', Maio, Sūnio, Sūlio, '''Aukusitō', Sepetepeli, '''Oketopeli', Novepeli, Tesepeli]
months_genitive: [Sānualio, Fepualio, Malesio, Apelili, Maio, Sunio, Sulio, Aukusito, Sepetepeli, Oketopeli, Novepeli, Tesepeli]
months_short: [San, Fep, Mal, Ape, Mai, Sun, Sul, Auk, Sep, Okt, Nov, Tes]
weekdays: ['''Ahotapu', Mōnite, Feliatolu, Feliafā, Felianima, Feliaono, Moeaki]
weekdays_short: [Tap, Mon, Fe3, Fe4, Fe5, Fe6, Moe]
messages: {and: ' mo', blanknamespace: (Tāfito), editsection: fetogi, hide: Fufū, mainpage: Pāsina Tāfito, show: Fakahā, toc: Fakamahino}
