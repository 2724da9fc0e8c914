# Written by scripts/gather_languages.py.
name: Tyap
namespaces:
  -1: [Wat khwo]
  1: [A‌̱lyiat]
  2: [A‌̱tyunta̱m]
  3: [A‌̱lyiat a‌̱tyunta‌̱m]
  5: [A‌̱lyiat $1]
  6: [Fail]
  7: [A‌̱lyiat fail]
  8: [MediaWiki]
  9: [A‌̱lyiat MediaWiki]
  10: [Ta‌̱mpi‌̱let]
  11: [A‌̱lyiat ta‌̱mpi‌̱let]
  12: [Beang]
  13: [A‌̱lyiat beang]
  14: [Sa]
  15: [A‌̱lyiat nsa]
link_trail: '[a-z‌̱áí]+'
months: [Zwat Jhyiung, Zwat Sweang, Zwat Tsat, Zwat Nyaai, Zwat Tswuon, Zwat A̱taa, Zwat A̱natat, Zwat A̱ni̱nai, Zwat A̱kubunyiung, Zwat Swak, Zwat Swak ma̱ng Jhyiung, Zwat Swak ma̱ng Sweang]
months_genitive: [Zwat Jhyiung, Zwat Sweang, Zwat Tsat, Zwat Nyaai, Zwat Tswuon, Zwat A̱taa, Zwat A̱natat, Zwat A̱ni̱nai, Zwat A̱kubunyiung, Zwat Swak, Zwat Swak ma̱ng Jhyiung, Zwat Swak ma̱ng Sweang]
months_short: [Z.Jhy, Z.Swe, Z.Tsa, Z.Nya, Z.Tsw, Z.Taa, Z.Nat, Z.Ni̱n, Z.Kub, Z.Swa, Z.Smj, Z.Sms]
weekdays: [A̱tuk Ladi, A̱tuk A̱ta̱nii, A̱tuk Ta̱lata, A̱tuk La̱ra̱ba, A̱tuk A̱laamit, A̱tuk Juma, A̱tuk A̱sa̱ba̱t]
weekdays_short: [Lad, Ta̱n, Tlt, Lrb, Lmt, Jum, A̱sb]
messages: {and: ' ma̱ng', blanknamespace: (A̱tsak), editsection: jhyuk, hide: Ta̱kup, mainpage: A̱tsak Wat Wu, show: Tyai, toc: Nkyangmami}
