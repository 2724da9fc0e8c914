# Written by scripts/gather_languages.py.
name: Ga
link_trail: '[a-zA-ZɛƐ́ɔƆ̀ŋŊ̃]+'
months: [Aharabata, Oflɔ, Otsokrikri, Abɛibe, Agbiɛnaa, Otukwajaŋ, Maawɛ, Manyawale, Gbo, Antɔŋ, Alemle, Afuabe]
months_genitive: [Aharabata, Oflɔ, Otsokrikri, Abɛibe, Agbiɛnaa, Otukwajaŋŋ, Maawɛ, Manyawale, Gbo, Antɔŋ, Alemle, Afuabe]
months_short: [Aharabata, Oflɔ, Otsokrikri, Abɛibe, Agbiɛnaa, Otukwajaŋ, Maawɛ, Manyawale, Gbo, Antɔŋ, Alemle, Afuabe]
weekdays: [Hɔgbaa, Ju, Jufɔ, Shɔ, Soo, Sohaa, Hɔɔ]
weekdays_short: [Hɔgba, Ju, Jufɔ, Shɔ, So, Sohaa, Hɔɔ]
messages: {and: ' nyɔŋmai etɛ kɛ enyɔ; kɛ', blanknamespace: (Oti), editsection: tsakemɔ, hide: Kɛtee, mainpage: Baafa lɛ diɛŋtsɛ, show: Tsɔɔmɔ, toc: Mlinii}
