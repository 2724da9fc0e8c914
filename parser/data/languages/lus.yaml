# Written by scripts/gather_languages.py.
name: Mizo ţawng
months: [Pawlkût thlà, Ramtuk thlà, Vau thlà, Ṭau thlà, Ṭomir thlà, Nikir thlà, Vawkhniahzawn thlà, Thiṭin thlà, Mimkût thlà, Khuangchawi thlà, Sahmulphah thlà, Pawltlak thlà]
months_genitive: [Pawlkût thlà, Ramtuk thlà, Vau thlà, Ṭau thlà, Ṭomir thlà, Nikir thlà, Vawkhniahzawn thlà, Thiṭin thlà, Mimkût thlà, Khuangchawi thlà, Sahmulphah thlà, Pawltlak thlà]
months_short: [Pkt, Rtk, Vau, Ṭau, Ṭmr, Nkr, Vhz, Tṭn, Mkt, Kch, Shp, Ptk]
weekdays: [Pathianni, Thawhṭanni, Thawhlehni, Nilaini, Ningani, Zirtawpni, Inrinni]
weekdays_short: [Ptn, Tṭn, Tln, Nln, Nnn, Ztn, Irn]
messages: {and: ' leh', blanknamespace: (Phekpui), editsection: siamṭhatna, hide: Tihbona, mainpage: Phekpui, show: Tihlanna, toc: A chhung thute}
