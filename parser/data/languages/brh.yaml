# Written by scripts/gather_languages.py.
name: Bráhuí
months: [Janvarí, Farvarí, Márc, Aprel, Maí, Jún, Jaoláí, Agast, Satumbar, Aktúbar, Naombar, Dasumbar]
months_genitive: [Janvarí, Farvarí, Márc, Aprel, Maí, Jún, Jaoláí, Agast, Satumbar, Aktúbar, Naombar, Dasumbar]
months_short: [Janvarí, Farvarí, Márc, Aprel, Maí, Jún, Jaoláí, Agast, Satumbar, Aktúbar, Naombar, Dasumbar]
weekdays: [Yakşambe, Duşambe, Sişambe, Cárşambe, Pancşambe, Jummá, Afta]
weekdays_short: [Yakşambe, Duşambe, Sişambe, Cárşambe, Pancşambe, Jummá, Afta]
messages: {blanknamespace: (Bundar), editsection: radbadal, hide: aodem kar, mainpage: Monpanna, show: níşán et, toc: Ridoband}
