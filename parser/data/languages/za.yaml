# Written by scripts/gather_languages.py.
name: Vahcuengh
fallbacks: [zh-hans, zh, zh-hant]
months: [Nin Wtj, Nin Yeih, Nin Sam, Nin Seiq, Nin Haj, Nin Loekj, Nin Caet, Nin Betq, Nin Gouj, Nin Cwbx, Nin Cwbx Wtj, Nin Cwbx Yeih]
months_genitive: [It nyied, Ngeih nyied, Sam nyied, Seiq nyied, Nin Haj, Loeg nyied, Caet nyied, Bet nyied, Nin Gouj, Cib nyied, Cibit nyied, Cibngeih nyied]
months_short: [Itnyied, Ngeihnyied, Samnyied, Seiqnyied, Nguxnyied, Loegnyied, Caetnyied, Batnyied, Goujnyied, Cibnyied, Cib'itnyied, Cibngeihnyied]
weekdays: [Ngoenzsinghgiz, Singhgiz it, Singhgiz ngeih, Singhgiz sam, Singhgiz seiq, Singhgiz haj, Singhgiz roek]
weekdays_short: [Ngoenz, It, Ngeih, Sam, Seiq, Ngux, Loeg]
messages: {and: ' caeuq', blanknamespace: (Cujyau), editsection: gaij, hide: Cangz, mainpage: Yiebdaeuz, show: Yienh'ok}
