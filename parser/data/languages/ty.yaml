# Written by scripts/gather_languages.py.
name: reo tahiti
fallbacks: [fr]
months: [nō tēnuare, nō fepuare, nō māti, nō ’ēperēra, nō mē, nō tiunu, nō tiurai, nō ʻātete, nō tetepa, nō ’ātopa, nō novema, nō tītema]
months_genitive: [nō tēnuare, nō fepuare, nō māti, nō ’ēperēra, nō mē, nō tiunu, nō tiurai, nō ʻātete, nō tetepa, nō ’ātopa, nō novema, nō tītema]
months_short: [nō tēnuare, nō fepuare, nō māti, nō ’ēperēra, nō mē, nō tiunu, nō tiurai, nō ʻātete, nō tetepa, nō ’ātopa, nō novema, nō tītema]
weekdays: [tāpati, monirē, mahana piti, mahana toru, mahana maha, mahana pae, mahana mā’a]
weekdays_short: [tāpati, monirē, mahana piti, mahana toru, mahana maha, mahana pae, mahana mā’a]
messages: {editsection: fa’ahuru ’ē, mainpage: Fa’ari’ira’a}
