# Written by scripts/gather_languages.py.
name: Oromoo
months: [Amajjii, Guraandhala, Bitooteessa, Elba, Caamsaa, Waxabajjii, Adooleessa, Hagayya, Fuulbana, Onkololeessa, Sadaasa, Muddee]
months_genitive: [Amajjii, Guraandhala, Bitooteessa, Elba, Caamsaa, Waxabajjii, Adooleessa, Hagayya, Fuulbana, Onkololeessa, Sadaasa, Muddee]
months_short: [Amaj, Gur, Bit, Elb, Cam, Wax, Adol, Hag, Ful, Onk, Sad, Mud]
weekdays: [Dilbata, Wiixata, Qibxata, Roobii, Kamisa, Jimaata, Sanbata]
weekdays_short: [Dil, Wix, Qib, Rob, Kam, Jim, San]
messages: {and: ' fi', blanknamespace: (Ijoo), editsection: gulaali, hide: Dhoksi, mainpage: Fuula Dura, show: Agarsiisi, toc: Qabiyyee}
