# Written by scripts/gather_languages.py.
name: Aymar aru
fallbacks: [es]
months: [chinuqa, anata, achuqa, qasiwi, llamayu, mara t'aqa, willka kuti, llumpaqa, sata qallta, taypi sata, lapaka, jallu qallta]
months_genitive: [chinuqa, anata, achuqa, qasiwi, llamayu, mara t'aqa, willka kuti, llumpaqa, sata qallta, taypi sata, lapaka, jallu qallta]
months_short: [chi, ana, ach, qas, lla, mar, wku, llu, sat, tay, lap, jll]
weekdays: [willka uru, phaxsi uru, saxra uru, pacha uru, illapa uru, ñanqha uru, samaña uru]
weekdays_short: [wil, pha, sax, pch, ill, ñan, sam]
messages: {and: ' -mpi', editsection: turkaña, mainpage: Nayriri Uñstawi, show: uñachayaña, toc: Utjirinaka}
