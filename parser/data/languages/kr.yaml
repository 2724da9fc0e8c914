# Written by scripts/gather_languages.py.
name: kanuri
months: [Razab, Sawan, Armalan, Shawul, Chidi, Ajji, Maraam, Shawur, Lailahir, Lailahar, Jumada auwal, Jimada gaji]
months_genitive: [Razab, Sawan, Armalan, Shawul, Chidi, Ajji, Maraam, Shawur, Lailahir, Lailahar, Jumada auwal, Jimada gaji]
months_short: [Raz, Swn, Amln, Swl, Cdi, Aji, Mrm, Swr, Llh, Llr, Jma, Jmgj]
weekdays: [Ladǝ, lǝtǝlin, talawu, larafa, lamisǝ, zuma, sǝbdǝ]
weekdays_short: [ladi, litirin, talawu, lar, lam, zǝm, sǝb]
messages: {and: ' kuru', blanknamespace: (Kura), editsection: yasa, hide: Grane, mainpage: Shafi kura, show: Fuleta, toc: Bayin awo be}
