# Written by scripts/gather_languages.py.
name: Ænglisc
namespaces:
  -1: [Syndrig]
  1: [Mōtung, Gesprec, Motung]
  2: [Brūcend, Brucend]
  3: [Brūcendmōtung, Brucendmotung]
  6: [Ymele, Biliþ]
  7: [Ymelmōtung, Biliþmotung, Biliþmōtung]
  9: [MediaWikimōtung]
  10: [Bysen]
  11: [Bysenmōtung, Bysengesprec, Bysenmotung]
  12: [Help]
  13: [Helpmōtung, Helpgesprec, Helpmotung]
  14: [Flocc]
  15: [Floccmōtung, Floccgesprec, Floccmotung]
months: [Æfterra Geola, Solmonað, Hreðmonað, Eastermonað, Þrimilcemonað, Ærra Liða, Æfterra Liða, Weodmonað, Haligmonað, Winterfylleð, Blotmonað, Ærra Geola]
months_genitive: [Æfterran Geolan, Solmonþes, Hreðmonþes, Eastermonþes, Þrimilcemonþes, Ærran Liþan, Æfterran Liþan, Weodmonþes, Haligmonþes, Winterfylleþes, Blotmonþes, Ærran Geolan]
months_short: [Æf Ge, Sol, Hre, Eas, Þri, Ær Li, Æf Li, Weo, Hal, Win, Blo, Ær Ge]
weekdays: [Sunnandæg, Monandæg, Tiwesdæg, Wodnesdæg, Þunresdæg, Frigedæg, Sæterndæg]
weekdays_short: [Sun, Mon, Tiw, Wod, Þun, Fri, Sæt]
messages: {and: ' and', blanknamespace: (Heafod), editsection: adihtan, hide: Hyd, mainpage: Hēafodtramet, show: Yw, toc: Innung}
