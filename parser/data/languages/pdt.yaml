# Written by scripts/gather_languages.py.
name: Plautdietsch
fallbacks: [de]
months: [Jaunwoa, Feebawoa, Moats, Aprell, Mei, Jüni, Jüli, August, Septamba, Oktooba, Nowamba, Deetsamba]
months_genitive: [Jaunwoa, Feebawoa, Moats, Aprell, Mei, Jüni, Jüli, August, Septamba, Oktooba, Nowamba, Deetsamba]
months_short: [Jau, Fee, Moa, Apr, Mei, Jun, Jul, Aug, Sep, Okt, Now, Dez]
weekdays: [Sindach, Mondach, Dinjsdach, Medwäakj, Donnadach, Friedach, Sinowent]
weekdays_short: [Sin, Mon, Din, Med, Don, Fri, Sow]
messages: {and: ' onn', blanknamespace: (Haupt), editsection: Beoabeide, hide: Fe'stäakje, mainpage: Hauptsied, show: Wiese, toc: Enhault}
