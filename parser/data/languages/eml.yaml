# Written by scripts/gather_languages.py.
name: emiliàn e rumagnòl
namespaces:
  828: [Mòdul]
  829: [Discusiòun dal Mòdul]
fallbacks: [it]
months: [Znêr, Fervêr, Mêrs, Avrîl, Mâǵ, Zógn, Lój, Agòst, Setèmber, Utòber, Nuvèmber, Dicèmber]
months_genitive: [Znêr, Fervêr, Mêrs, Avrîl, Mâǵ, Zógn, Lój, Agòst, Setèmber, Utòber, Novèmber, Dicèmber]
weekdays: [Dmànga, Lonedè, Martedè, Merculdè, Giuvidè, Venerdè, Sâbet]
weekdays_short: [Dme., Lun., Mar., Mer., Giu., Ven., Sab.]
messages: {show: Fà veder, toc: Cuntgnû}
