# Written by scripts/gather_languages.py.
name: Pangcah
namespaces:
  -2: [Mitiya]
  -1: [Kasi’iked, Kasi'iked]
  1: [Kasasowal]
  2: [Midemakay]
  3: [Kasasowal no midemakay]
  5: [$1 a kasasowal]
  6: [Faylo]
  7: [Masasowal to faylo]
  8: [MediaWiki]
  9: [Masasowal to MediaWiki]
  10: [Masalipa]
  11: [Masalipaay a kasasowal]
  12: [Nipadama’, Nipadama']
  13: [Mipadama’ a masasowal, Nipadama' a masasowal]
  14: [Kasasiwasiw]
  15: [Masasowal to kasasiwasiw]
fallbacks: [zh-tw, zh-hant, zh, zh-hans]
months: [Saka cecay folad, Saka tosa^ folad, Saka tolo^ folad, Saka sepat a folad, Saka lima^ a folad, Saka enem a folad, Saka pito^ folad, Saka falo^ folad, Saka sowa^ folad, Saka ngetep folad, Saka safaw
    cecay folad, Saka safaw tosa^ folad]
months_genitive: [Saka cecay folad, Saka tosa^ folad, Saka tolo^ folad, Saka sepat a folad, Saka lima^ a folad, Saka enem a folad, Saka pito^ folad, Saka falo^ folad, Saka sowa^ folad, Saka ngetep folad,
  Saka safaw cecay folad, Saka safaw tosa^ folad]
months_short: [Saka cecay folad, Saka tosa^ folad, Saka tolo^ folad, Saka sepat a folad, Saka lima^ a folad, Saka enem a folad, Saka pito^ folad, Saka falo^ folad, Saka sowa^ folad, Saka ngetep folad, Saka
    safaw cecay folad, Saka safaw tosa^ folad]
messages: {and: ' ato ', blanknamespace: (kalimelaan), editsection: mikawit, hide: himed, mainpage: sa’ayayaw pising no tyin-naw, show: pahapinang, toc: tanenengan}
