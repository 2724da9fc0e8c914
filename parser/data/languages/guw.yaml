# Written by scripts/gather_languages.py.
name: gungbe
namespaces:
  -1: [Vonọtaun]
  1: [Hodidọ]
  2: [Zinzantọ]
  3: [Zinzantọ hodidọ]
  5: [$1 hodidọ]
  6: [Wepo]
  7: [Wepo hodidọ]
  8: [MediaWiki]
  9: [MediaWiki hodidọ]
  10: [Ohia]
  11: [Ohia hodidọ]
  12: [Alọgọ]
  13: [Alọgọ hodidọ]
  14: [Adà]
  15: [Adà hodidọ]
link_trail: '[a-zàáǎèéěìíǐòóǒùúɛ̌ɔɖẹọ]+'
months: [Alunlunsun, Afínplọsun, Whejisun, Lidosun, Nuwhàsun, Ayidosun, Liyasun, Avivọsun, Zósun, Kọ́yànsun, Abọ̀húsun, Awewesun]
months_genitive: [Alunlunsun, Afínplọsun, Whejisun, Lidosun, Nuwhàsun, Ayidosun, Liyasun, Avivọsun, Zósun, Kọ́yànsun, Abọ̀húsun, Awewesun]
months_short: [Alunlun, Afínplọ, Wheji, Lido, Nuwhà, Ayido, Liya, Avivọ, Zó, Kọ́yàn, Abọ̀hú, Awewe]
weekdays: [Sẹgbe, Tẹnigbe, Oguzangbe, Azangaagbe, Yọnnuzangbe, Ahọluzangbe, Sibigbe]
weekdays_short: [Sẹgbe, Tẹni, Oguzan, Azangaa, Yọnnuzan, Ahọluzan, Sibizan]
messages: {and: ' podọ', blanknamespace: (Tangan), editsection: jlado, hide: Whlá, mainpage: Weda Tangan, quotation-marks: '"$1"', show: Dohia, toc: Hosọ lẹ}
