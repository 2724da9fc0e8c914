# Written by scripts/gather_languages.py.
name: Acèh
namespaces:
  -2: [Alat]
  -1: [Kusuih, Istimewa]
  1: [Marit, Bicara, Pembicaraan]
  2: [Ureuëng Ngui, Pengguna, Ureuëng Nguy]
  3: [Marit Ureuëng Ngui, Bicara Pengguna, Marit Ureuëng Nguy, Pembicaraan Pengguna]
  5: [Marit $1, Pembicaraan $1]
  6: [Beureukaih, Berkas, Gambar]
  7: [Marit Beureukaih, Pembicaraan Berkas, Pembicaraan Gambar, Gambar Pembicaraan]
  8: [MediaWiki, AlatWiki]
  9: [Marit MediaWiki, Marit AlatWiki, Pembicaraan MediaWiki, MediaWiki Pembicaraan]
  10: [Seunaleuëk, Templat, Pola]
  11: [Marit Seunaleuëk, Pembicaraan Templat, Templat Pembicaraan, Marit Pola]
  12: [Beunantu, Bantuan]
  13: [Marit Beunantu, Bantuan Pembicaraan, Pembicaraan Bantuan]
  14: [Kawan, Kategori]
  15: [Marit Kawan, Kategori Pembicaraan, Pembicaraan Kategori]
magic_words:
  redirect: ['#PUPINAH', '#ALIH', '#REDIRECT']
fallbacks: [id]
months: [Buleuen Sa, Buleuen Duwa, Buleuen Lhèe, Buleuen Peuet, Buleuen Limöng, Buleuen Nam, Buleuen Tujôh, Buleuen Lapan, Buleuen Sikureueng, Buleuen Siplôh, Buleuen Siblaih, Buleuen Duwa Blah]
months_genitive: [Buleuen Sa, Buleuen Duwa, Buleuen Lhèe, Buleuen Peuet, Buleuen Limöng, Buleuen Nam, Buleuen Tujôh, Buleuen Lapan, Buleuen Sikureueng, Buleuen Siplôh, Buleuen Siblaih, Buleuen Duwa Blah]
months_short: [Sa, Duwa, Lhèe, Peuet, Limöng, Nam, Tujôh, Lapan, Sikureuëng, Siplôh, Siblaih, Duwa Blah]
weekdays: [Aleuhad, Seunanyan, Seulasa, Rabu, Hamèh, Jumeu'at, Sabtu]
weekdays_short: [Aleu, Seun, Seul, Rab, Ham, Jum, Sab]
messages: {and: ' ngön', blanknamespace: (Keue), editsection: peusaneut, hide: Peusom, mainpage: Ôn Keue, show: Peuleumah, toc: Asoë}
