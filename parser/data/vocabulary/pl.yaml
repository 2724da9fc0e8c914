related_sections: Zobacz też
closing_sections: Przypisy, Bibliografia, Linki zewnętrzne, Uwagi
infobox: "* infobox"
disambiguation: Ujednoznacznienie
disambiguation_categories: Strony ujednoznaczniające
disambiguation_titles: "* (ujednoznacznienie)"
furniture: Kontrola autorytatywna, Dopracować, Fakt
