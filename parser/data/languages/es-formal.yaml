# Written by scripts/gather_languages.py.
name: español (formal)
fallbacks: [es]
months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
months_genitive: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
months_short: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
weekdays: [domingo, lunes, martes, miércoles, jueves, viernes, sábado]
weekdays_short: [dom., lun., mar., mié., jue., vie., sáb.]
messages: {editsection: editar, mainpage: Página Principal, toc: Sumario}
