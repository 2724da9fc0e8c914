# Written by scripts/gather_languages.py.
name: romaňi čhib
link_trail: '[a-záäčďéíľĺňóôŕšťúýž]+'
months: [Januaris, Februaris, Marcos, Apriľis, Majos, Junos, Julos, Augustos, Septembros, Oktobros, Novembros, Decembros]
months_genitive: [Januaris, Februaris, Marcos, Apriľis, Majos, Junos, Julos, Augustos, Septembros, Oktobros, Novembros, Decembros]
months_short: [Jan, Feb, Mar, Apr, Maj, Jun, Jul, Aug, Sep, Okt, Nov, Dec]
weekdays: [Kurko, Pondzelkos, Utorkos, Streda, Štvartkos, Parasuvin, Sombat]
weekdays_short: [Ku, Po, Ut, St, Št, Pa, So]
messages: {and: ' the', blanknamespace: (Šerutno), editsection: te pikerel, hide: Te garuvel, mainpage: Šerutňi Sera, quotation-marks: „$1“, show: Te sikhavel, toc: Pherďaripena}
