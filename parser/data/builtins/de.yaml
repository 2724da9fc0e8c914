# German Wikipedia's templates. docs/languages.md explains the notation.
templates:
  Lang: "{2}{if} <i>{3}</i>{end}"
  '"': "„{Text|1}“{if} ({Übersetzung}){end}"
  "0": "{(nothing)}"
  Kapitälchen, Kleiner, Gesperrt: "{~1}"
  Bruch: "{@numbers.fraction;{1};{2};{3}}"
  Zitat: "{@text.quotation;„{Text|1}“;„{Übersetzung}“;– {@lists.join;: ;{Autor|2};{Quelle|3}};{ref}}"
  Hauptartikel: "{@hatnotes.hatnote;→ Hauptartikel: {@hatnotes.pages}}"
  Siehe auch: "{@hatnotes.hatnote;Siehe auch: {@hatnotes.pages}}"
  Dieser Artikel: "{@hatnotes.hatnote;Dieser Artikel {1}}"
  Begriffsklärungshinweis:
    "{@hatnotes.hatnote;Der Titel dieses Artikels ist mehrdeutig. Weitere Bedeutungen sind unter \
    {if}{@hatnotes.pages}{else}{@hatnotes.disambiguation_page;}{end} aufgeführt.}"
  Mehrspaltige Liste: "\n{liste|1}\n"
  Farblegende: "{if}<div>{@text.swatch;{1}}{2}</div>{end}"
  Höhe:
    "{@numbers.written_locally;{1}}\_m{if}\_{@text.lookup;{2};de-nhn:ü. NHN;de-nn:ü. NN;de:ü. NHN;at:ü. A.;ch:ü. M.}{end}"
  FormatZahl, Formnum, FormatNum, Nts: "{@numbers.written;{1}}"
  FormatDate, Datum: "{@dates.date;{1}}"
  IPA: "{@pronunciation.transcription;{1}}"
  Audio: "{2}"
  Coordinate: "{if}{?text}{@coordinates.coordinates;{NS}/{EW}}{end}"
  SortKey: "{2}"
  PersonZelle: "{@links.link;{1} {2}}"
  FNZ: "{1} {2}"
  Webarchiv: "{@text.extended;[https://web.archive.org/web/{wayback=*}/{url} {text=Archivierte Kopie}] (Memento; vom {@dates.date;{wayback}}; im [[Internet Archive]])}"
  DNB: "DNB\_{1}"

pictures:
  Mehrere Bilder: "{@images.numbered;Bild;Untertitel;{Fußzeile}}"
  Galerie: "{@images.gallery}"

families:
  "([A-Z][a-z]{1,2})S":
    "{@text.lower;{@languages.name;$1}}{if} {@languages.foreign;{1}}{end}{if} <i>{2}</i>{end}{if}, deutsch ‚{de}‘{end}"
  "(?P<country>[A-Z]{3})": "{@editions.german_country;$1}"
