# Written by scripts/gather_languages.py.
name: कॉशुर / کٲشُر
fallbacks: [ks-arab]
messages: {and: ' تہٕ', blanknamespace: (اَہم), comma-separator: '، ', editsection: اؠڈِٹ, hide: کٔھٹِتھ تھاون, mainpage: اَہَم صَفہٕ, quotation-marks: '"$1"', show: وُچھِو, toc: فِہرِست}
