# Written by scripts/gather_languages.py.
name: føroyskt
namespaces:
  -2: [Miðil]
  -1: [Serstakt, Serstakur]
  1: [Kjak]
  2: [Brúkari]
  3: [Brúkarakjak, Brúkari kjak]
  5: [$1-kjak, $1 kjak]
  6: [Mynd]
  7: [Myndakjak, Mynd kjak]
  8: [MediaWiki, MidiaWiki]
  9: [MediaWiki-kjak, MidiaWiki kjak]
  10: [Fyrimynd]
  11: [Fyrimyndakjak, Fyrimynd kjak]
  12: [Hjálp]
  13: [Hjálparkjak, Hjálp kjak]
  14: [Bólkur]
  15: [Bólkakjak, Bólkur kjak]
link_trail: '[áðíóúýæøa-z]+'
months: [januar, februar, mars, apríl, mai, juni, juli, august, september, oktober, november, desember]
months_genitive: [januar, februar, mars, apríl, mai, juni, juli, august, september, oktober, november, desember]
months_short: [jan, feb, mar, apr, mai, jun, jul, aug, sep, okt, nov, des]
weekdays: [sunnudagur, mánadagur, týsdagur, mikudagur, hósdagur, fríggjadagur, leygardagur]
weekdays_short: [sun, mán, týs, mik, hós, frí, ley]
messages: {and: ' og', blanknamespace: (Greinir), editsection: rætta, exif-unknowndate: Ókendur dagur, hide: Goym, mainpage: Forsíða, show: Vís, toc: Innihaldsyvirlit}
