# Written by scripts/gather_languages.py.
name: Gagana Samoa
months: [Ianuari, Fepuari, Mati, Aperila, Me, Iuni, Iulai, Aokuso, Setema, Oketopa, Novema, Tesema]
months_genitive: [Ianuari, Fepuari, Mati, Aperila, Me, Iuni, Iulai, Aokuso, Setema, Oketopa, Novema, Tesema]
months_short: [Ian, Fep, Mati, Ape, Me, Iuni, Iul, Aok, Setema, Oke, Nov, Tes]
weekdays: [Aso sa, Aso-gafua, ‘O le aso lua, Aso lulu, Aso totofi, Aso falaile, Aso to‘ona‘i]
messages: {editsection: Teuteu, mainpage: Itulau Muamua}
