# Written by scripts/gather_languages.py.
name: Iñupiatun
link_trail: '[a-zġḷł̣ñŋ]+'
months: [Siqiññaatchiaq, Siqiññaasugruk, Paniqsiivik, Tiŋmirrat Tatqiat, Suvluġvik, Iġñivik, Isavik, Tiŋŋivik, Niġlaalgit Tiŋŋiviat, Nuliaġvik, Quyyavik, Uvluiḷaq]
months_genitive: [Siqiññaatchiaq, Siqiññaasugruk, Paniqsiivik, Tiŋmirrat Tatqiat, Suvluġvik, Iġñivik, Isavik, Tiŋŋivik, Niġlaalgit Tiŋŋiviat, Nuliaġvik, Quyyavik, Uvluiḷaq]
messages: {mainpage: Makpiġaaq Kanna}
