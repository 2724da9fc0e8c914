related_sections: Див. також, Дивіться також
closing_sections: Примітки, Посилання, Джерела, Література, Джерела та література
infobox: Картка*
stub: Доробити, *-доробити
disambiguation: Неоднозначність, DisambigG
stub_categories: Незавершені статті*
disambiguation_titles: "* (значення)"
furniture: Бібліоінформація, Без джерел
