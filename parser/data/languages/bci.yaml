# Written by scripts/gather_languages.py.
name: wawle
fallbacks: [fr]
link_trail: '[a-zÈèÉéÊêÔôƐɛƆɔ]+'
months: [Janvié, Févrié, Marsi, Avrili, Mè, Jouin, Jouié, Outou, Septamblou, Octôblou, Novamblou, Déssamblou]
months_genitive: [Janvié, Févrié, Marsi, Avrili, Mè, Jouin, Jouié, Outou, Septamblou, Octôblou, Novamblou, Déssamblou]
months_short: [Jan, Fév, Mar, Avr, Mè, Jouin, Jouié, Out, Sep, Oct, Nov, Dés]
weekdays: [Monnin, Kissié, Jɔlɛ, Mlan, Wé, Ya, Foué]
weekdays_short: [Mon, Kis, Djô, Ml, Wé, Ya, Fo]
messages: {and: ' ônin', blanknamespace: Tchinndji, editsection: klè noun, hide: Fia sou, mainpage: Akwaba Floua boué, show: Fa klé, toc: Floua noun ndè moun bé dounman moun}
