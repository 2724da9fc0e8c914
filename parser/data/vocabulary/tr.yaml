related_sections: Ayrıca bakınız
closing_sections: Kaynakça, Kaynaklar, Dış bağlantılar, Notlar
infobox: "* bilgi kutusu"
stub: Taslak, *-taslak
disambiguation: Anlam ayrımı
disambiguation_titles: "* (anlam ayrımı)"
furniture: Otorite kontrolü
