related_sections: Se også
closing_sections: Referanser, Eksterne lenker, Litteratur, Kilder, Noter, Fotnoter
infobox: Infoboks*
disambiguation: Peker, Pekerside
disambiguation_titles: "* (andre betydninger)"
furniture: Autoritetsdata
