# Spanish Wikipedia's templates. docs/languages.md explains the notation.
templates:
  Esd, Versalita, Versalitas, Pequeño: "{~1}"
  Siglo: "{@editions.spanish_century}"
  AC: "{1}\_a.\_C."
  DC: "{1}\_d.\_C."
  Unidad: "{@numbers.written_locally;{1}}{if}\_{2}{end}{if}<sup>{3}</sup>{end}"
  Fecha, Fecha de inicio: "{@dates.day_first;{1};{2};{3}}"
  Cita: "{@text.quotation;{1|cita};— {2|autor}}"
  Refn: "{@text.note;{1};{name|nombre};{group|grupo}}"
  AP, Ap, Artículo principal: "{@hatnotes.hatnote;{if}{?2}Artículos principales{else}Artículo principal{end}: {@hatnotes.pages}}"
  VT, Vt, Véase también: "{@hatnotes.hatnote;Véase también: {@hatnotes.pages}}"
  Otros usos:
    "{@hatnotes.hatnote;Para {para=otros usos de este término}, véase {if}{@hatnotes.pages}{else}{@hatnotes.disambiguation_page;}{end}.}"
  Convertir: "{@convert.convert}"
  Edad: "{@dates.years;{3};{2};{1};{6};{5};{4}}\_años"
  Nihongo: "{1}{if} ({@lists.join;, ;{2};<i>{3}</i>;{4}}){end}"
  AFI: "{1}"
  Bandera: "{@countries.flag;{@countries.name;{1}}}"
  Bandera2: "{@links.link;{@countries.name;{1}}}"
  Lista de columnas: "\n{2|1}\n"
  Wayback: "{@text.extended;[https://web.archive.org/web/{date=*}/{url} Archivado]; el {@dates.date;{date}}; en [[Wayback Machine]].}"

families:
  "Lang-([a-z]{2,3})": "en {@languages.link;$1}: {@languages.foreign;{1}}"
