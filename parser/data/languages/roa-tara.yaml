# Written by scripts/gather_languages.py.
name: tarandíne
fallbacks: [it]
months: [Scennáre, Febbráre, Màrze, Abbríle, Másce, Sciúgne, Lùglie, Agúste, Settèmmre, Ottòmmre, Novèmmre, Decèmmre]
months_genitive: [Scennáre, Febbráre, Màrze, Abbríle, Másce, Sciúgne, Lùglie, Agúste, Settèmmre, Ottòmmre, Novèmmre, Decèmmre]
months_short: [Sce, Feb, Mar, Abb, Màs, Sci, Lug, Agú, Set, Ott, Nov, Dec]
weekdays: [Dumèneche, Lunedìe, Martedìe, Mercrudìe, Sciuvedìe, Venerdìe, Sàbbete]
weekdays_short: [Dum, Lun, Mar, Mer, Giu, Ven, Sab]
messages: {and: ' e', blanknamespace: (Prengepàle), brackets: '[$1]', colon-separator: ': ', editsection: cange, ellipsis: '...', exif-unknowndate: Data scanusciute, hide: Scunne, mainpage: Pàgene Prengepàle,
  percent: $1%, quotation-marks: '"$1"', semicolon-separator: '; ', show: Fà 'ndrucà, toc: Condenute}
