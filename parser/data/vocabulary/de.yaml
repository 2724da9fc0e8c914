related_sections: Siehe auch
closing_sections: >-
  Einzelnachweise, Weblinks, Weblink, Literatur, Anmerkungen, Quellen, Belege, Fußnoten, Nachweise, Einzelbelege,
  Referenzen, Anmerkungen und Einzelnachweise, Einzelnachweise und Anmerkungen, Quellen und Literatur,
  Literatur und Quellen, Weiterführende Literatur, Sekundärliteratur
disambiguation: Begriffsklärung
disambiguation_categories: Begriffsklärung
disambiguation_titles: "* (Begriffsklärung)"
furniture: >-
  Normdaten, Personendaten, Navigationsleiste*, NaviBlock, Schwesterprojekte, Portal, Lesenswert, Exzellent, Informativ,
  Gesprochener Artikel, Gesprochene Version, Absatz, Anker, Zukunft, Belege fehlen, Belege, Quellen, Überarbeiten, Lückenhaft,
  Neutralität, Veraltet, Allgemeinverständlichkeit, QS-*, Positionskarte*, Imagemap *, Folgenleiste*, Personenleiste,
  Toter Link, Rechtshinweis, Gesundheitshinweis, TOC, All Coordinates, Hinweis Seiten-Koordinaten, FN, Klimatabelle
