# Written by scripts/gather_languages.py.
name: Thuɔŋjäŋ
namespaces:
  -2: [Ciɛl]
  -1: [Këcëweek]
  1: [Jam]
  2: [Dulooi]
  3: [Jam kekë dulooi]
  5: [Jam wɛ̈t ë $1]
  6: [Apamduööt]
  7: [Jam wɛ̈t ë apamduööt]
  8: [MediaWiki]
  9: [Jam wɛ̈t ë MediaWiki]
  10: [Macuëc]
  11: [Jam wɛ̈t ë macuëc]
  12: [Kuɔny]
  13: [Jam wɛ̈t ë kuɔny]
  14: [Bekätakthook]
  15: [Jam wɛ̈t ë bekätakthook]
  828: [Mukääcëtök]
  829: [Jam wɛ̈t ë mukääcëtök]
link_trail: '[äëɛɛ̈éɣïŋöɔɔ̈óa-z]+'
months: [Pɛnëtök, Pɛnërou, Pɛnëdiäk, Pɛnëŋuan, Pɛnëdhiëc, Pɛnëdhetem, Pɛnëdhorou, Pɛnëbɛ̈t, Pɛnëdhoŋuan, Pɛnëthiäär, Pɛnëthiäärkutök, Pɛnëthiäärkurou]
months_genitive: [Pɛnëtök, Pɛnërou, Pɛnëdiäk, Pɛnëŋuan, Pɛnëdhiëc, Pɛnëdhetem, Pɛnëdhorou, Pɛnëbɛ̈t, Pɛnëdhoŋuan, Pɛnëthiäär, Pɛnëthiäärkutök, Pɛnëthiäärkurou]
months_short: [Ptö, Pro, Pdi, Pŋu, Pdhi, Pdhe, Pdhr, Pbɛ̈, Pdhŋ, Pthi, Ptht, Pthr]
weekdays: [Nïnëdhorou, Nïnëtök, Nïnërou, Nïnëdiäk, Nïnëŋuan, Nïnëdhiëc, Nïnëdhetem]
weekdays_short: [Ndhr, Ntö, Nro, Ndi, Nŋu, Ndhi, Ndhe]
messages: {and: ' ku', blanknamespace: (Këdït), editsection: cokic, hide: Thaan, mainpage: Apam këdït, show: Nyooth, toc: Kätɔ̈}
