related_sections: Se även
closing_sections: Referenser, Källor, Noter, Fotnoter, Externa länkar, Vidare läsning
infobox: Faktamall*, Geobox
stub: "*stub"
disambiguation: Förgrening, Gren
disambiguation_categories: Förgreningssidor
disambiguation_titles: "* (olika betydelser)"
furniture: Auktoritetsdata, Källa behövs, Död länk
