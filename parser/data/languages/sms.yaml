# Written by scripts/gather_languages.py.
name: nuõrttsääʹmǩiõll
link_trail: '[a-źÂâČčƷʒǮǯĐđǦǧǤǥǨǩŊŋÕõŠšŽžÅåÄäÖöẸẹʹ]+'
months: [ođđeeʹjjmään, täʹlvvmään, pâʹsslašttâm-mään, njuhččmään, vueʹssmään, ǩieʹssmään, sueiʹnnmään, påʹrǧǧmään, čõhččmään, kålggmään, skamm-mään, rosttovmään]
months_genitive: [ođđeeʹjjmannu, täʹlvvmannu, pâʹsslašttâm-mannu, njuhččmannu, vueʹssmannu, ǩieʹssmannu, sueiʹnnmannu, påʹrǧǧmannu, čõhččmannu, kålggmannu, skamm-mannu, rosttovmannu]
months_short: [ođđeeʹjjmään, täʹlvvmään, pâʹsslašttâm-mään, njuhččmään, vueʹssmään, ǩieʹssmään, sueiʹnnmään, påʹrǧǧmään, čõhččmään, kålggmään, skamm-mään, rosttovmään]
weekdays: [pâʹsspeiʹvv, vuõssargg, mââibargg, seärad, nelljdpeiʹvv, piâtnâc, sueʹvet]
weekdays_short: [pâ, vu, mâ, se, ne, pi, su]
messages: {and: ' da', editsection: muuʹtt, hide: Čiõǥǥ, mainpage: Ouddseidd, show: Čuäʹjet, toc: Siiskâžlooǥǥtõs}
