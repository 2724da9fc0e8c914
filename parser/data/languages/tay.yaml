# Written by scripts/gather_languages.py.
name: Tayal
namespaces:
  -2: [media]
  -1: [kin iniptnaq]
  1: [spkayal]
  2: [cinzyuwaw]
  3: [spkayal cinzyuwaw]
  5: [spkayal $1]
  6: [biru’ na zayzyuwaw, biru' na zayzyuwaw]
  7: [spkayal squ biru’ na zayzyuwaw, spkayal squ biru' na zayzyuwaw]
  8: [mediawiki]
  9: [spkayal qu mediawiki]
  10: [panmwo]
  11: [spkayal sa panmwo]
  12: [sni sa pinraw nya smbbaq]
  13: [spkayal sa sni sa pinraw nya smbbaq]
  14: [zyuwaw na]
  15: [spkayal sa zyuwaw na]
fallbacks: [zh-tw, zh-hant, zh, zh-hans]
months: [Tay qutux byacing, Tay sazing byacing, Tay cyugal byacing, Tay spayat byacing, Tay ymagal byacing, Tay mtzyu’ byacing, Tay mpitu’ byacing, Tay mspat byacing, Tay mqiru’ byacing, Tay mawpuw byacing,
  Tay mawpuw qutux byacing, Tay mawpuw sazing byacing]
months_genitive: [tay qutux byacing, Tay sazing byacing, Tay cyugal byacing, Tay spayat byacing, Tay ymagal byacing, Tay mtzyu’ byacing, Tay mpitu’ byacing, Tay mspat byacing, Tay mqiru’ byacing, Tay mawpuw
    byacing, Tay mawpuw qutux byacing, Tay mawpuw sazing byacing]
months_short: [Tay qutux byacing, Tay sazing byacing, Tay cyugal byacing, Tay spayat byacing, Tay ymagal byacing, Tay mtzyu’ byacing, Tay mpitu’ byacing, Tay mspat byacing, Tay mqiru’ byacing, Tay mawpuw
    byacing, Tay mawpuw qutux byacing, Tay mawpuw sazing byacing]
weekdays: [Hngawan ryax, ’Ringan qutux hngawan, Tay sazing ryax qutux hngawan, Tay cyugal ryax qutux hngawan, Tay spayat ryax qutux hngawan, Tay zmagal ryax qutux hngawan, Smka’ ryax]
weekdays_short: [Hngawan ryax, Ringan qutux hngawan, Tay sazing ryax qutux hngawan, Tay cyugal ryax qutux hngawan, Tay spayat ryax qutux hngawan, Tay zmagal ryax qutux hngawan, Smka’ ryax]
messages: {and: '  squw  ', blanknamespace: (Spzyang balay), editsection: smr’zyut miru’, exif-unknowndate: Ini’ bqbaqiy ginlaylwan na ryax, hide: Lqing, mainpage: T’ringan na zzngayan, quotation-marks: '"$1"',
  show: pkaykita’, toc: bnrwan tay qsahuy}
