related_sections: Lihat pula, Lihat juga
closing_sections: Referensi, Pranala luar, Catatan kaki, Catatan, Bacaan lanjutan, Daftar pustaka
infobox: Kotak info *
disambiguation: Disambiguasi
disambiguation_titles: "* (disambiguasi)"
