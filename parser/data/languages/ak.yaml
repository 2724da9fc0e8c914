# Written by scripts/gather_languages.py.
name: Akan
namespaces:
  -2: [Media]
  -1: [Soronko]
  1: [Nkɔmmɔ]
  2: [Odwumanyɛni]
  3: [Odwumanyɛni nkɔmmɔbea]
  5: [$1 nkɔmmɔ]
  6: [File]
  7: [File nkɔmmɔ]
  8: [MediaWiki]
  9: [MediaWiki nkɔmmɔ]
  10: [Nhwɛsode]
  11: [Nhwɛsode nkɔmmɔbea]
  12: [Boa]
  13: [Mmoa nkɔmmɔbea]
  14: [Nkyekyem]
  15: [Nkyekyem nkɔmmɔbea]
months: [Ɔpɛpɔn, Ɔgyefuo, Ɔbenem, Oforisuo, Kɔtonimma, Ayɛwohomumu, Kutawonsa, Ɔsannaa, Ɛbɔ, Ahinime, Obubuo, Ɔpenimma]
months_genitive: [Ɔpɛpɔn, Ɔgyefuo, Ɔbenem, Oforisuo, Kɔtonimma, Ayɛwohomumu, Kutawonsa, Ɔsannaa, Ɛbɔ, Ahinime, Obubuo, Ɔpenimma]
weekdays: [Kwasiada, Ɛdwoada, Ɛbenada, Wukuada, Yawoada, Efiada, Memeneda]
messages: {editsection: sesa, mainpage: Krataafa Titiriw}
