# Written by scripts/gather_languages.py.
name: 客家語/Hak-kâ-ngî
fallbacks: [zh-hant, zh, zh-hans]
months: [Yit-ngie̍t, Ngi-ngie̍t, Sâm-ngie̍t, Si-ngie̍t, Ńg-ngie̍t, Liuk-ngie̍t, Chhit-ngie̍t, Pat-ngie̍t, Kiú-ngie̍t, Sṳ̍p-ngie̍t, Sṳ̍p-yit-ngie̍t, Sṳ̍p-ngi-ngie̍t]
months_genitive: [Yit-ngie̍t, Ngi-ngie̍t, Sâm-ngie̍t, Si-ngie̍t, Ńg-ngie̍t, Liuk-ngie̍t, Chhit-ngie̍t, Pat-ngie̍t, Kiú-ngie̍t, Sṳ̍p-ngie̍t, Sṳ̍p-yit-ngie̍t, Sṳ̍p-ngi-ngie̍t]
months_short: [Yit-ngie̍t, Ngi-ngie̍t, Sâm-ngie̍t, Si-ngie̍t, Ńg-ngie̍t, Liuk-ngie̍t, Chhit-ngie̍t, Pat-ngie̍t, Kiú-ngie̍t, Sṳ̍p-ngie̍t, Sṳ̍p-yit-ngie̍t, Sṳ̍p-ngi-ngie̍t]
weekdays: [Lî-pai-ngit, Lî-pai-yit, Lî-pai-ngi, Lî-pai-sâm, Lî-pai-si, Lî-pai-ńg, Lî-pai-liuk]
weekdays_short: [Ngit, Yit, Ngi, Sâm, Si, Ńg, Liuk]
messages: {show: Chán-sṳ, toc: Muk-liu̍k}
