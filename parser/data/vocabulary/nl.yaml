related_sections: Zie ook
closing_sections: Externe links, Externe link, Bronnen, Referenties, Noten, Voetnoten, Literatuur
stub: Beginnetje
disambiguation: Dp, Dpintro
stub_categories: Wikipedia:Beginnetje*
disambiguation_categories: Wikipedia:Doorverwijspagina
disambiguation_titles: "* (doorverwijspagina)"
furniture: Navigatie *, Bibliografische informatie, Bron?, Dode link
