# French Wikipedia's templates. docs/languages.md explains the notation.
templates:
  Langue, Lang: "{texte|3|2}"
  En langue, En lang: "en {@languages.link;{1}}\_: {@languages.foreign;{2}}"
  Latin: "<i>{1}</i>"
  Unité, Nombre, Nb, Num, Tmp, Température: "{@editions.french_quantity}"
  Euro: "{if}{@numbers.written_locally;{1}}\_{end}€"
  Smn: "{@numbers.written_locally;{1}}"
  Date, Date-, Date sport, Date de naissance: "{@dates.day_first;{1};{2};{3}}"
  Date de décès: "{@dates.day_first;{1};{2};{3}}{if} (à {@dates.years;{6};{5};{4};{3};{2};{1}}\_ans){end}"
  Heure, Heures: "{1}\_h{if}\_{2}{end}{if}\_min\_{3}\_s{end}"
  S, S-, Siècle: "{1}<sup>{if}{?1=i}er{else}e{end}</sup>\_siècle"
  -s, -s-: "{1}<sup>{if}{?1=i}er{else}e{end}</sup>\_siècle av.\_J.-C."
  1er, Ier: "{@text.lookup;{@text.name};1er:1;ier:I}<sup>er</sup>{if}\_{1}{end}"
  1re, Ire: "{@text.lookup;{@text.name};1re:1;ire:I}<sup>re</sup>{if}\_{1}{end}"
  E: <sup>e</sup>
  Er: <sup>er</sup>
  Re: <sup>re</sup>
  Exp: "<sup>{1}</sup>"
  Ind: "<sub>{1}</sub>"
  N°, Numéro: "n<sup>o</sup>{if}\_{1}{end}"
  Numéro avec majuscule: "N<sup>o</sup>{if}\_{1}{end}"
  P.: "p.{if}\_{1}{end}"
  Mme: "M<sup>me</sup>{if}\_{1}{end}"
  Mlle: "M<sup>lle</sup>{if}\_{1}{end}"
  Mgr: "M<sup>gr</sup>{if}\_{1}{end}"
  Dr: "D<sup>r</sup>{if}\_{1}{end}"
  Av JC, AvJC: "av.\_J.-C."
  Ap JC, ApJC: "apr.\_J.-C."
  Etc.: ", etc."
  ",": ""
  "'": "{(nothing)}'{(nothing)}"
  Incise: "—\_{1}{if}{?2}{else}\_—{end}"
  Citation, Citation étrangère: "«\_{1}\_»"
  Citation bloc: "{@text.quotation;«\_{1}\_»;— {@lists.join;, ;{2};{3}}}"
  Petites capitales, Pc, Abréviation, Abréviation discrète, Abrd, Petit, API: "{~1}"
  Référence nécessaire, Refnec, Refnéc, Référence à confirmer, Passage évasif, Pas clair: "{if}{1}{else}{(hole)}{end}"
  Lien: "{@links.link;{fr|1|trad};{texte}}"
  Note: "{@text.note;{1|texte};{name|nom};{groupe|group}}"
  ISBN: "(ISBN\_{@lists.series})"
  ISSN: "(ISSN\_{@lists.series})"
  Colonnes: "\n{1}\n"
  Drapeau: "{@countries.flag;{@countries.name;{1}}}"
  Article détaillé, Article principal, Détails, Loupe, Article général:
    "{@hatnotes.hatnote;{if}{?2}Articles détaillés{else}Article détaillé{end}\_: {@hatnotes.pages}.}"
  Article connexe, Articles connexes: "{@hatnotes.hatnote;{if}{?2}Articles connexes{else}Article connexe{end}\_: {@hatnotes.pages}.}"
  Voir homonymes, Voir homonyme:
    "{@hatnotes.hatnote;Pour les articles homonymes, voir {if}{@hatnotes.pages}{else}{@hatnotes.disambiguation_page;}{end}.}"
  Confusion: "{@hatnotes.hatnote;Ne doit pas être confondu avec {@hatnotes.pages; ou }.}"
  Autre4, Autre: "{@hatnotes.hatnote;{if}Cet article concerne {1}. {end}{@hatnotes.uses;1;}}"
  "-": "\_- "
  S2, S2-: "{1}<sup>e</sup> et {if}{?4}{3}{else}{2}{end}<sup>e</sup>\_siècles"
  Sp, Sp-: "{if}{?4}{1}<sup>{2}</sup> {3} {4}{else}{1}<sup>e</sup> {2} {3}{end}<sup>e</sup>\_siècle"
  Souverain, Souverain2, Souverain3, Noble: "{@links.link;{1};{@text.subject;{2|1}}}"
  MSAPI: "{@pronunciation.transcription;{@lists.joined_items;}}"
  Prononciation: "{(hole)}"
  Japonais: "{1}{if} ({@lists.join;, ;{2};<i>{3}</i>;{4}}){end}"
  Dunité: "{@numbers.written_locally;{1}}\_×\_{@numbers.written_locally;{2}}{if}\_{3}{end}"
  Jumelage: "{@links.link;{1}}{if} ({@links.link;{2}}){end}{if} depuis {année|3}{end}"
  Légende: "{if}<div>{@text.swatch;{1}}{2}</div>{end}"
  Site officiel, Officiel: "{@links.external;{1|url};{titre=Site officiel}}"
  Mul: (mul)

pictures:
  Augmentation, Augmentation négative: ▲
  Diminution, Diminution positive: ▼

families:
  "Lang-([a-z]{2,3})": "en {@languages.link;$1}\_: {@languages.foreign;{1}}{if}, <i>{2}</i>{end}"
  "([0-9]{1,4}|[IVXLC]{1,8})e": "$1<sup>e</sup>{if}\_{1}{end}"
  "([IVX]{1,6})e siècle": "$1<sup>e</sup>\_siècle"
  "([IVX]{2,6})": $1
  "1er ([a-zéû]{3,9})": "1<sup>er</sup>\_$1"
  "(Ar|Ca|De|En|Es|Fr|It|Ja|La|Nl|Pl|Pt|Ru|Sv|Zh)": "({@text.lower;$1})"
  "(?P<country>[A-ZÉ][\\w' -]{2,40})": "{@links.link;{@countries.name;$1}}"
