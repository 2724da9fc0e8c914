# Written by scripts/gather_languages.py.
name: Kongo
namespaces:
  1: [Disolo]
  2: [Kisadi]
  3: [Disolo kisadi]
  5: [Disolo $1]
  6: [Fisye]
  7: [Disolo fisye]
  12: [Lusadisu]
  13: [Disolo lusadisu]
  14: [Kalasi]
  15: [Disolo kalasi]
months: [ngônda ya ntete, ngônda ya zôle, ngônda ya tatu, ngônda ya yiya, ngônda ya tânu, ngônda ya sambânu, ngônda ya nsambwâdi, ngônda ya nâna, ngônda ya yivwa, ngônda ya kûmi, ngônda ya kûmi na mosi,
  ngôida ya kûmi na zôle]
months_genitive: [ngônda ya ntete, ngônda ya zôle, ngônda ya tatu, ngônda ya yiya, ngônda ya tânu, ngônda ya sambânu, ngônda ya nsambwâdi, ngônda ya nâna, ngônda ya yivwa, ngônda ya kûmi, ngônda ya kûmi
    na mosi, ngônda ya kûmi na zôle]
months_short: [ng1, ng2, ng3, ng4, ng5, ng6, ng7, ng8, ng9, ng10, ng11, ng12]
weekdays: [Lumîngu, Kimosi, Kizôle, Kitatu, Kîya, Kitânu, Sabala]
weekdays_short: [Lum, ki-1, ki-2, ki-3, ki-4, ki-5, Sab]
messages: {and: ' mpe', blanknamespace: (Ngudi), editsection: soba, hide: Bûmbisa, mainpage: Mukânda ya ngudi, show: Monisa}
