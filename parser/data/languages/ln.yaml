# Written by scripts/gather_languages.py.
name: lingála
fallbacks: [fr]
link_prefix: '[a-zA-Z\U00000080-\U0010ffff]'
group_separator:  
decimal_separator: ','
months: [sánzá ya yambo, sánzá ya míbalé, sánzá ya mísáto, sánzá ya mínei, sánzá ya mítáno, sánzá ya motóbá, sánzá ya nsambo, sánzá ya mwambe, sánzá ya libwá, sánzá ya zómi, sánzá ya zómi na mɔ̌kɔ́, sánzá
    ya zómi na míbalé]
months_genitive: [sánzá ya yambo, sánzá ya míbalé, sánzá ya mísáto, sánzá ya mínei, sánzá ya mítáno, sánzá ya motóbá, sánzá ya nsambo, sánzá ya mwambe, sánzá ya libwá, sánzá ya zómi, sánzá ya zómi na mɔ̌kɔ́,
  sánzá ya zómi na míbalé]
months_short: [s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12]
weekdays: [Lomíngo, mokɔlɔ ya libosó, mokɔlɔ ya míbalé, mokɔlɔ ya mísáto, mokɔlɔ ya mínei, mokɔlɔ ya mítáno, Mpɔ́sɔ]
weekdays_short: [Lom, Mɔ̌k, Míb, Mís, Mín, Mít, Mpɔ́]
messages: {and: ' mpé', blanknamespace: (Ya libosó), editsection: kobɔngisa, hide: kobomba, mainpage: Lonkásá ya libosó, show: Komɔ́nisa, toc: Etápe}
