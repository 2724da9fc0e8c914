# Italian Wikipedia's templates. docs/languages.md explains the notation.
templates:
  Maiuscoletto, Sc, Tutto attaccato, TA: "{~1}"
  Senza fonte, Citazione necessaria, Cn, Sf, Chiarire: "{if}{1}{else}{(hole)}{end}"
  Citazione, Quote: "{@text.quotation;«{1|testo}»;«{3}»;({2})}"
  Vedi anche: "{@hatnotes.hatnote;Lo stesso argomento in dettaglio: {@hatnotes.pages}.}"
  Nota disambigua:
    "{@hatnotes.hatnote;Disambiguazione – Se stai cercando {1=altri significati}, vedi \
    {if}{@hatnotes.page;{2}}{else}{@hatnotes.disambiguation_page;}{end}.}"
  Bio: "{@editions.italian_biography}"
  M: "{@numbers.written_locally;{1}}{if}\_{@numbers.unit_symbol;{u|ul}}{end}"
  Converti: "{@convert.convert}"
  Data: "{@dates.day_first;{1};{2};{3}}"
  Frazione: "{@numbers.fraction;{1};{2};{3}}"
  Nihongo: "{1}{if} ({@lists.join;, ;{2};<i>{3}</i>;{4}}){end}"
  Bandiera: "{if}{?2=nome}{@links.link;{@countries.name;{1}}}{else}{@countries.flag;{@countries.name;{1}}}{end}"
  Latino: "in [[Lingua latina|latino]] <i>{1}</i>"

families:
  "Lang-([a-z]{2,3})": "in {@languages.link;$1} {@languages.foreign;{1}}"
  "(Ar|Ca|De|En|Es|Fr|It|Ja|La|Nl|Pl|Pt|Ru|Sv|Zh)": "({@text.upper;$1})"
