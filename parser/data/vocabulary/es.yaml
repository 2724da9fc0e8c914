related_sections: Véase también, Ver también
closing_sections: >-
  Referencias, Enlaces externos, Notas, Bibliografía, Fuentes, Notas y referencias, Referencias y notas,
  Lectura adicional, Lecturas adicionales, Bibliografía adicional, Bibliografía utilizada
infobox: Ficha, Ficha de *, Ficha del *
stub: Esbozo*
disambiguation: Desambiguación, Desambig, Des
disambiguation_categories: Wikipedia:Desambiguación
disambiguation_titles: "* (desambiguación)"
furniture: >-
  Control de autoridades, Portal, Wikcionario, Cita requerida, Cr, Enlace roto, Referencias, Referencias adicionales,
  Wikificar, Copyedit, Desactualizado, Problemas artículo, Artículo destacado, Artículo bueno, Traducido ref,
  Sucesión, Título en cursiva, Ancla, NF, BD, Mapa de localización*
