# Written by scripts/gather_languages.py.
name: Tok Pisin
namespaces:
  -1: [Sipesol]
  1: [Toktok]
  2: [Yusa]
  3: [Toktok bilong yusa]
  5: [$1 toktok]
  6: [Fail]
  7: [Toktok bilong fail]
  8: [MediaWiki]
  9: [Toktok bilong mediawiki]
  10: [Templet]
  11: [Toktok bilong templet]
  12: [Halivim]
  13: [Toktok bilong halivim]
  14: [Grup]
  15: [Toktok bilong grup]
months: [Janueri, Februeri, Mas, Epril, Me, Jun, Julai, Ogas, Septemba, Oktoba, Novemba, Disemba]
months_genitive: [Janueri, Februeri, Mas, Epril, Me, Jun, Julai, Ogas, Septemba, Oktoba, Novemba, Disemba]
months_short: [Jan, Feb, Mas, Epr, Me, Jun, Jul, Oga, Sep, Okt, Nov, Dis]
weekdays: [Sande, Mande, Tunde, Trinde, Fonde, Fraide, Sarere]
weekdays_short: [San, Man, Tun, Tri, Fon, Frai, Sar]
messages: {and: ' na', blanknamespace: (Nambawan), editsection: senisim, hide: Haitim, mainpage: Fran Pes, show: Soim}
