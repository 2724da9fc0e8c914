# Written by scripts/gather_languages.py.
name: Chavacano de Zamboanga
fallbacks: [es]
months: [Enero, Febrero, Marzo, Abril, Mayo, Junio, Julio, Agosto, Septiembre, Octubre, Noviembre, Diciembre]
months_genitive: [Enero, Febrero, Marzo, Abril, Mayo, Junio, Julio, Agosto, Septiembre, Octubre, Noviembre, Diciembre]
months_short: [Ene, Feb, Mar, Abr, May, Jun, Jul, Ago, Sep, Oct, Nov, Dic]
weekdays: [Domingo, Lunes, Martes, Miercoles, Jueves, Viernes, Sabado]
weekdays_short: [Dom, Lun, Mar, Mie, Jue, Vie, Sab]
messages: {and: ' y', blanknamespace: (Primero), editsection: hace edit, hide: Esconde, mainpage: El primero pagina, show: Dale mira, toc: Maga laman}
