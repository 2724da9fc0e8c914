related_sections: Voir aussi, Articles connexes, Article connexe, Liens internes
closing_sections: >-
  Notes et références, Références, Notes, Liens externes, Lien externe, Bibliographie, Annexes, Sources, Source,
  Pour approfondir, Références et notes, Sources et bibliographie
infobox: Infobox*, Taxobox *, Chimiebox
stub: Ébauche, Ébauche *
disambiguation: Homonymie, Homonymie *, Patronymie, Patronyme, Toponymie, Sigle, Bandeau standard pour page d'homonymie
stub_categories: Wikipédia:ébauche*
disambiguation_categories: Homonymie, Homonymie de *
disambiguation_titles: "* (homonymie)"
furniture: >-
  Portail, Palette, Palette *, Autres projets, Autorité, Bases, Bases *, Dictionnaires, Liens, Ancre, Sommaire*,
  Référence insuffisante, Référence souhaitée, Refins, Section vide ou incomplète, Section à sourcer, À sourcer, Sans source,
  Sources secondaires, À actualiser, À recycler, À wikifier, À vérifier, À illustrer, Article de qualité, Bon article,
  En-tête label, Titre en italique, Titre mis en forme, Langue du titre, Traduction/Référence, Fin de colonnes,
  Début de colonnes, Début dynastie, Insérer dynastie, Fin dynastie, Succession*, Catégorie principale, Climat, Pdf
