# Written by scripts/gather_languages.py.
name: Ripoarisch
namespaces:
  -2: [Medie, Medium, Meedije, Meedijum]
  -1: [Extra, Spezial, Shpezjal]
  1: [Klaaf]
  2: [Metmaacher, Medmaacher, Metmaacherin, Medmaacherin, Metmaacheren, Medmaacheren]
  3: [Metmaacher Klaaf, Medmaacher Klaaf]
  5: [$1 Klaaf]
  6: [Datei, Beld, Belld]
  7: [Dateie Klaaf, Belder Klaaf, Bellder Klaaf]
  8: [MediaWiki, MedijaWikki]
  9: [MediaWiki Klaaf, MedijaWikki Klaaf]
  10: [Schablon]
  11: [Schablone Klaaf]
  12: [Hölp, Hülp]
  13: [Hölp Klaaf, Hülp Klaaf]
  14: [Saachjrupp, Sachjrop, Saachjrop, Saachjropp, Kattejori, Kategorie, Katejori]
  15: [Saachjruppe Klaaf, Sachjrop Klaaf, Saachjroppe Klaaf, Saachjrupp Klaaf, Kattejori Klaaf, Kattejorije Klaaf, Kategorie Klaaf, Katejorije Klaaf]
magic_words:
  hiddencat: [__VERSHTOCHE_SAACHJRUPP__, __VERSTECKTE_KATEGORIE__, __WARTUNGSKATEGORIE__, __HIDDENCAT__]
  img_left: [links, lengks, lenks, left]
  img_right: [rähß, räts, rechts, right]
  language: ['#SHPROOCH:', '#SPROCH:', '#SPRACHE:', '#LANGUAGE:']
  nogallery: [__KEIN_JALLERIE__, __KEINE_GALERIE__, __KEINEGALERIE__, __NOGALLERY__]
  redirect: ['#ÖMLEIDE_OP', '#ÖMLEIDE', '#LEIDT_ÖM_OP', '#ÖMLEIDUNG', '#WEITERLEITUNG', '#REDIRECT']
  toc: [__ENHALLT__, __INHALTSVERZEICHNIS__, __TOC__]
fallbacks: [de]
link_trail: '[äöüėëĳßəğåůæœça-z]+'
group_separator:  
decimal_separator: ','
minimum_grouping_digits: 2
months: [Janewar, Febrewar, Määz, Aprel, Mai, Juni, Juli, Aujuss, Septämber, Oktober, Novämber, Dezämber]
months_genitive: [Janewar, Febrewar, Määz, Aprel, Mai, Juni, Juli, Aujuss, Septämber, Oktober, Novämber, Dezämber]
months_short: [Jan, Feb, Mäz, Apr, Mai, Jun, Jul, Auj, Sep, Okt, Nov, Dez]
weekdays: [Sonndaach, Mondaach, Dingsdaach, Meddwoch, Donnersdaach, Friedaach, Samsdaach]
weekdays_short: [So., Mo., Di., Me., Do., Fr., Sa.]
messages: {and: ', un', blanknamespace: (Atikkele), editsection: Ändere, ellipsis:  …, exif-unknowndate: Dattum onbikannt, hide: ußblände!, mainpage: Houpsigg, quotation-marks: „$1“, semicolon-separator: ;,
  show: 'Zeije:', toc: Enhaldsüvversich}
