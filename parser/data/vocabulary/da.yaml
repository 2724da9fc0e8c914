related_sections: Se også
closing_sections: Referencer, Eksterne henvisninger, Litteratur, Kilder, Noter
infobox: Infoboks*
disambiguation: Flertydig
disambiguation_titles: "* (flertydig)"
furniture: Autoritetsdata
