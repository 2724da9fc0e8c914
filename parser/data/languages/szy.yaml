# Written by scripts/gather_languages.py.
name: Sakizaya
namespaces:
  -2: [myiti]
  -1: [sazumaay]
  1: [sasukamu]
  2: [misaungayay]
  3: [pisubelidan tu kamu ni misaungayay sapimatatengil]
  5: [$1 sasukamu]
  6: [tangan]
  7: [pisubelidan tu kamu tu tangan sapimatatengil]
  8: [MyitiWyici]
  9: [matatengil tu MyitiWyici]
  10: [taazihan mitudung]
  11: [pisubelidan tu kamu i taazihan mitudung sapimatatengil]
  12: [buhci tu kamu]
  13: [matatengil tu buhci tu kamu]
  14: [kakuniza]
  15: [sacacayen kakuniza tu pisubelidan tu kamu sapimatatengil]
  828: [bacu-saupu]
  829: [pisubelidan tu kamu i bacu-saupu sapimatatengil]
fallbacks: [zh-tw, zh-hant, zh, zh-hans]
months: [cacay bulad, tusa bulad, tulu bulad, sepat bulad, lima bulad, enem bulad, pitu bulad, walu bulad, siwa bulad, cacay bataan bulad, sabaw cacay bulad, sabaw tusa bulad]
months_genitive: [cacay bulad, tusa bulad, tulu bulad, sepat bulad, lima bulad, enem bulad, pitu bulad, walu bulad, siwa bulad, cacay bataan bulad, sabaw cacay bulad, sabaw tusa bulad]
months_short: [cacay bulad, tusa bulad, tulu bulad, sepat bulad, lima bulad, enem bulad, pitu bulad, walu bulad, siwa bulad, cacay bataan bulad, sabaw cacay bulad, sabaw tusa bulad]
weekdays: [pilipayan, sakacacay a demied nu lipay, sakatusa a demied nu lipay, sakatulu a demied nu lipay, sakasepat a demied nu lipay, sakalima a demied nu lipay, sakaenem a demied nu lipay]
weekdays_short: [pilipayan, sakacacay a demied nu lipay, sakatusa a demied nu lipay, sakatulu a demied nu lipay, sakasepat a demied nu lipay, sakalima a demied nu lipay, sakaenem a demied nu lipay]
messages: {and: ' atu', blanknamespace: (sausi), editsection: mikawaway-kalumyiti, exif-unknowndate: caay kapulita ku demiad, hide: midimut, mainpage: saayaway a belih, quotation-marks: '"$1"', show: paazih,
  toc: dilyikotoling}
