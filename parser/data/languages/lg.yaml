# Written by scripts/gather_languages.py.
name: Luganda
months: [Gusooka, Gwakubiri(Mukutulansanja), Gwakusatu(Mugulansigo), Gwakuna(Kafuumuulampawu), Gwakutaano(Muzigo), Gwamukaaga(Ssebaaseka), Gwamusanvu(Kasambula), Gwamunaana(Muwakanya), Gwamwenda(Mutunda),
  Gwakkumi(Mukulukusabitungotungo), Gwakkuminogumu(Museenene), Gwakkuminebiri(Ntenvu)]
months_genitive: [Gusooka, Gwakubiri, Gwakusatu, Gwakuna, Gwakutaano, Gwamukaaga, Gwamusanvu, Gwamunaana, Gwamwenda, Gwakkumi, Gwakkuminogumu, Gwakkuminebiri]
months_short: [Gu1, Gw2, Gw3, Gw4, Gw5, Gw6, Gw7, Gw8, Gw9, Gw10, Gw11, Gw12]
weekdays: [Ssande, Mmande, Lwakubiri, Lwakusatu, Lwakuna, Lwakutaano, Lwamukaaga]
weekdays_short: [Ssan, Mman, Lw2, Lw3, Lw4, Lw5, Lw6]
messages: {and: ' ne', blanknamespace: (Kuŋaanyizo lya byonna), editsection: kyusa, hide: Kisa, mainpage: Olupapula Olusooka, show: Laga, toc: Ebirimu}
