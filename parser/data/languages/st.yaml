# Written by scripts/gather_languages.py.
name: Sesotho
link_trail: '[A-Za-zŠÒŌÈĒšòōèē]+'
months: [Pherekgong, Hlakola, Hlakubele, Mmesa, Motsheanong, Phupjane, Phupu, Phato, Lwetse, Mphalane, Pudungwana, Tshitwe]
months_genitive: [Pherekhong, Hlakola, Tlhakubele, Mmesa, Motsheanong, Phuptjane, Phupu, Phato, Loetse, Mphalane, Pulungoana, Tshitwe]
months_short: [Phere, Hlako, Hlaku, Mmesa, Motshe, Phupjane, Phupu, Phato, Lwetse, Mphala, Pudu, Tshitwe]
weekdays: [Sontaha, Mantaha, Labobedi, Laboraro, Labone, Labohlano, Moqebelo]
messages: {and: le, blanknamespace: (Lehae), editsection: fetola, mainpage: Leqephe la pele, toc: Tse kahare}
