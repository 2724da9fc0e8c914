related_sections: Voci correlate
closing_sections: Note, Bibliografia, Collegamenti esterni, Altri progetti, Fonti, Riferimenti
infobox: >-
  Divisione amministrativa, Sportivo, Film, Album, Brano musicale, Artista musicale, Tassobox, Stato, Azienda, Libro,
  Edificio civile, Edificio religioso, Squadra di calcio, Videogioco, FictionTV, Fiume, Montagna, Carica pubblica, Monarca,
  Militare, Composto chimico, Opera d'arte, Museo, Università
stub: S, S sezione
disambiguation: Disambigua
stub_categories: Stub, Stub - *
disambiguation_categories: Pagine di disambiguazione
disambiguation_titles: "* (disambigua)"
furniture: >-
  Portale, Interprogetto, Controllo di autorità, Collegamenti esterni, F, W, C, P, E, A, O, NN, U, Aggiornare,
  Collegamento interrotto, Voce di qualità, Vetrina, Box successione, Titolo minuscolo, Ancora, Colonne, Colonne spezza, Colonne fine
