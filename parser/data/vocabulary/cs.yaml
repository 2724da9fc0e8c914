related_sections: Související články
closing_sections: Odkazy, Reference, Poznámky, Literatura, Externí odkazy
stub: Pahýl
disambiguation: Rozcestník
disambiguation_titles: "* (rozcestník)"
furniture: Autoritní data, Portály
