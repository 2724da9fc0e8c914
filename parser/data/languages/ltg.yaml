# Written by scripts/gather_languages.py.
name: latgaļu
namespaces:
  -2: [Medeja]
  -1: [Seviškuo]
  1: [Sprīža]
  2: [Lītuotuojs]
  3: [Sprīža ap lītuotuoju]
  5: ['Sprīža ap {{GRAMMAR:accusative|$1}}']
  6: [Fails]
  7: [Sprīža ap failu]
  8: [MediaWiki]
  9: [Sprīža ap MediaWiki]
  10: [Taiss]
  11: [Sprīža ap taisu]
  12: [Paleigs]
  13: [Sprīža ap paleigu]
  14: [Kategoreja]
  15: [Sprīža ap kategoreju]
fallbacks: [lv]
months: [jaunagods mieness, svacainis mieness, pavasara mieness, sulu mieness, lopu mieness, vosorys mieness, sīna mieness, labeibys mieness, rudiņa mieness, leita mieness, solnys mieness, zīmys mieness]
months_genitive: [jaunagods mieneša, svacainis mieneša, pavasara mieneša, sulu mieneša, lopu mieneša, vosorys mieneša, sīna mieneša, labeibys mieneša, rudiņa mieneša, leita mieneša, solnys mieneša, zīmys
    mieneša]
months_short: [jaun., svac., pav., sulu, lopu, vos., sīna, lab., rud., leita, sol., zīm.]
weekdays: [svātdīne, pyrmūdīne, ūtardīne, trešdīne, catūrtdīne, pīktdīne, sastdīne]
weekdays_short: [Sv, Pr, Ūt, Tr, Ct, Pt, St]
messages: {and: ' i', blanknamespace: (Pamatpuslopa), editsection: pataiseit, hide: Nūglobuot, mainpage: Suoku puslopa, show: Paruodeit, toc: Puslopu ruodeklis}
