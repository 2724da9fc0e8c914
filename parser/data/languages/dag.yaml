# Written by scripts/gather_languages.py.
name: dagbanli
namespaces:
  -2: [Miidiya]
  -1: [Diŋ'gahim]
  1: [Yɛltɔɣa]
  2: [Ŋun su]
  3: [Ŋun su yɛltɔɣa]
  5: [$1 yɛltɔɣa]
  6: [Lahabali kɔligu]
  7: [Lahabali kɔligu yɛltɔɣa]
  8: [MiidiyaWiki]
  9: [MiidiyaWiki yɛltɔɣa]
  10: [Tɛmplet]
  11: [Tɛmplet yɛltɔɣa]
  12: [Sɔŋsim]
  13: [Sɔŋsim yɛltɔɣa]
  14: [Pubu]
  15: [Pubu yɛltɔɣa]
link_trail: '[ɛɣŋɔʒƐƔŊƆƷa-z]+'
months: [Silimin gɔli January, Silimin gɔli February, Silimin gɔli March, Silimin gɔli April, Silimin gɔli May, Silimin gɔli June, Silimin gɔli July, Silimin gɔli August, Silimin gɔli September, Silimin
    gɔli October, Silimin gɔli November, Silimin gɔli December]
months_genitive: [Silimin gɔli January, Silimin gɔli February, Silimin gɔli March, Silimin gɔli April, Silimin gɔli May, Silimin gɔli June, Silimin gɔli July, Silimin gɔli August, Silimin gɔli September,
  Silimin gɔli October, Silimin gɔli November, Silimin gɔli December]
months_short: [Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec]
weekdays: [Alahari, Atani, Atalaata, Alaaba, Alaamishi, Alizumma, Asibiri]
weekdays_short: [Alahari, Atani, Atalaata, Alaaba, Alaamishi, Alizumba, Asibri]
messages: {and: ' ni', blanknamespace: (Nyabili), editsection: mali niŋ, hide: Sɔɣimi li, mainpage: Solɔɣu, show: Wuhima, toc: Din be di puuni}
