related_sections: Katso myös
closing_sections: Lähteet, Viitteet, Aiheesta muualla, Kirjallisuutta
stub: Tynkä*
disambiguation: Täsmennyssivu
disambiguation_titles: "* (täsmennyssivu)"
