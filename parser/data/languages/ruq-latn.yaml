# Written by scripts/gather_languages.py.
name: Vlăheşte
fallbacks: [ro]
months: [januari, februari, marti, aprili, mă, juni, juli, august, septembri, oktombri, nojembri, decembri]
months_genitive: [januari, februari, marti, aprili, mai, juni, juli, august, septembri, oktombri, nojembri, decembri]
months_short: [jan, feb, mar, apr, mai, jun, jul, aug, sep, okt, nov, dec]
weekdays: [duminică, luni, marț, miercur, joi, viniri, soambătă]
weekdays_short: [dum, lun, mar, mie, joi, vin, soa]
messages: {and: ' și', blanknamespace: (Principu), editsection: zăpridară, hide: Scundi, mainpage: Prima frunză, show: Arată, toc: Kuprins}
