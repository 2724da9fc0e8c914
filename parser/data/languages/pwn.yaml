# Written by scripts/gather_languages.py.
name: pinayuanan
namespaces:
  -2: [mitiya]
  -1: [pinakisumaljiyan]
  1: [kakaljavaran]
  2: [avan a kipakamanguanguaq]
  3: [kipakamanguanguaq kakaljavaran]
  5: [$1 kakaljavaran]
  6: [sineqetj a vecik]
  7: [sineqetj a vecik kakaljavaran]
  8: [MediaWiki]
  9: [MediaWiki kakaljavaran]
  10: [kakivauvaljan]
  11: [kakivauvaljan kakaljavaran]
  12: [remasudj]
  13: [remasudj kakaljavaran]
  14: [pinapapilipiliqan]
  15: [pinapapilipiliqan kakaljavaran]
fallbacks: [zh-tw, zh-hant, zh, zh-hans]
months: [kaledavan a qiljas/sangasangasan  a qiljasan, kadrusan qiljasan/sikamsanmusalj a qiljasan, sikatjelu a qiljasan/katjeluan a qiljasan, sikasepatj a qiljasan/kadrusan qiljasan, sikalimalj a qiljasan/kalima
    qiljasan, sikanemalj a qiljasan/kauneman a qiljasan, kapitjuan a qiljasan/sikamasanpitjulj a qiljasan, sikaalu a qiljasan/kaaluan a qiljasan, sikasiva a qiljasan/kasivaan a qiljasan, sikatapuluqan a
    qiljasan/katapuluq a qiljasan, katapuluq saka ita a qiljasan/sikamasantapuluq saka ita a qiljasan, sikamasantapuluq saka drusa a qiljasan]
months_genitive: [kaledavan a qiljas/sangasangasan a qiljasan, kadrusan qiljasan/sikamsanmusalj a qiljasan, sikatjelu a qiljasan/katjeluan a qiljasan, sikasepatj a qiljasan/kadrusan qiljasan, sikalimalj
    a qiljasan/kalima qiljasan, sikanemalj a qiljasan/kauneman a qiljasan, kapitjuan a qiljasan/sikamasanpitjulj a qiljasan, sikaalu a qiljasan/kaaluan a qiljasan, sikasiva a qiljasan/kasivaan a qiljasan,
  sikatapuluqan a qiljasan/katapuluq a qiljasan, katapuluq saka ita a qiljasan/sikamasantapuluq saka ita a qiljasan, sikamasantapuluq saka drusa a qiljasan]
months_short: [kaledavan a qiljas(sangasangasan a qiljasan), kadrusan qiljasan/sikamsanmusalj a qiljasan, sikatjelu a qiljasan/katjeluan a qiljasan, sikasepatj a qiljasan(kadrusan qiljasan), sikalimalj
    a qiljasan/kalima qiljasan, kaledavan a qiljas(sangasangasan a qiljasan), kapitjuan a qiljasan(sikamasanpitjulj a qiljasan), sikaalu a qiljasan(kaaluan a qiljasan), sikasiva a qiljasan(kasivaan a qiljasan),
  sikatapuluqan a qiljasan/katapuluq a qiljasan, katapuluq saka ita a qiljasan/sikamasantapuluq saka ita a qiljasan, sikamasantapuluq saka drusa a qiljasan]
weekdays: [miciyubi, sangasangasan a qadav na, sikadrusa qadav na tamiciyuan, sikatjelu a qadav na tamiciyuan, sikasapatj a qadav na tamiciyuan, sikalima qadav na tamiciyuan, sikaunem a qadav na tamiciyuan]
weekdays_short: [miciyubi, sangasangasan a qadav na tamiciyuan, sikadrusa qadav na tamiciyuan, sikatjelu a qadav na tamiciyuan, sikasapatj a qadav na tamiciyuan, sikalima qadav na tamiciyuan, Sikaunem a
    qadav na tamiciyuan]
messages: {and: 'kata ', blanknamespace: (kinuletj a sengesengan), editsection: remasudj ta vincikan, hide: qemilja, mainpage: sitjumaq na sapitj, show: sepaqailjungan, toc: rariverivan}
