# Templates that many wikis have copied and that need no words. docs/languages.md explains the notation.
# A language's own row of the same name goes first. In double quotes, \_ is a no-break space.
templates:
  # Wrappers
  Nowrap, Nobr, Nobreak, No wrap, Nowraplinks, Nowrap links, Avoid wrap, Allow wrap, Wrap: "{~1}"
  Small, Smaller, Big, Larger, Large, Huge, Tiny, Midsize, Nobold, Noitalic, Noitalics, Normal: "{~1}"
  Smallcaps, Small caps, Smallcaps all, Smallcaps2, Nocaps, Underline, Overline, Sans-serif, Serif: "{~1}"
  Unicode, Polytonic, Nastaliq, Nq, Naskh, Hebrew, Cuneiform, IAST: "{~1}"
  Resize, Font color, Fontcolor, Font colour: "{~3|2|1}"
  Color, Colour, Background color, Bgcolor: "{~2|text}"
  Font: "{~text|1}"
  Center, Centre: "{if}<div>{1}</div>{end}"
  Sup, Smallsup, Superscript: "<sup>{1}</sup>"
  Sub, Smallsub, Subscript: "<sub>{1}</sub>"
  Su: "{if}<sup>{p}</sup>{end}{if}<sub>{b}</sub>{end}"
  Abbr, Tooltip, Abbreviation, Hover title: "{~1}"
  Sort: "{2|1}"
  Code: "{@text.code;{1|code}}"
  Kbd, Samp, Mono, Tt: "<code>{1}</code>"
  Var, Mvar, Em, Dfn: "<i>{1}</i>"
  Strong: "<b>{1}</b>"
  Math, Bigmath: "{~1}"

  # Characters
  Ndash, En dash, Endash, --, –: –
  Mdash, Em dash, Emdash, Mdashb, —: —
  Spaced ndash, Spaced en dash, Snd, Spnd, Sndash, Snds, Spndash, Spaced dash, Dash: "\_– "
  Nbsp, Spaces, Space, Nbs: "\_"
  Thinsp, Thin space: "{if}{@lists.joined_items;\u2009}{else}\u2009{end}"
  Br, Break, Brk, Crlf, Pb, Paragraph break, Parabr: <br>
  Dot, Middot, ·, Interpunct: "\_· "
  •, Bull: "\_• "
  "'": "{(nothing)}'{(nothing)}"
  "!!": "||"
  "!(": "&#91;"
  ")!": "&#93;"
  "!((": "&#91;&#91;"
  "))!": "&#93;&#93;"
  "(!": "{(}|"
  "!)": "|{)}"
  "!-": "|-"

  # Numbers
  Convert: "{@convert.convert}"
  Cvt: "{@convert.convert;abbr={abbr=on}}"
  Frac, Fraction: "{@numbers.fraction;{1};{2};{3}}"
  Sfrac: "{@numbers.fraction;{1};{2};{3};bar=/}"
  Val: "{p}{@numbers.measured;{@numbers.unit_symbol;{@text.lookup;{u|ul};degc:°C;degf:°F;deg:°;um:μm;percent:%}}}\
    {if}/{@numbers.unit_symbol;{up|upl}}{end}{s}"
  E, X10^, ×10^: "×10<sup>{@numbers.written;{1}}</sup>"
  10^: "10<sup>{@numbers.written;{1}}</sup>"
  Chem: "{@chemistry.from_parts}"
  Chem2: "{@chemistry.formula;{1}}"
  CO2: CO<sub>2</sub>
  H2O: H<sub>2</sub>O
  Coord, Coor, Coor d, Coor dm, Coor dms: "{@coordinates.coordinates}"

  # Languages
  Lang, Rtl-lang: "{@languages.foreign;{2|text}}"
  Transl, Transliteration, Translit, Tlit, Xlit: "{@languages.foreign;{3|2|text}}"
  IPA: "{1}"
  Ruby, Ruby-ja, Ruby-zh: "{1}{if}({2}){end}"

  # Lists
  Plainlist, Plain list: "{if}\n{1}\n{end}"
  Flatlist, Flat list: "{@lists.flattened; · ;{1}}"
  Unbulleted list, Ubl, Ublist, Ubil, Unbulleted, Vunblist, Bulleted list, Blist, Bull list, Unordered list: "{@lists.stacked;ul}"
  Ordered list, Olist: "{@lists.stacked;ol}"
  Hlist, Horizontal list: "{@lists.joined_items; · }"
  Collapsible list, Clist: "{title}{@lists.stacked;ul}"
  Br separated entries, Br list: "{@lists.joined_items;<br>}"
  Columns-list, Columns list, Col-list, Collist, Cmn: "\n{2|1}\n"
  Div col, Divcol, Colbegin, Col div, Div col begin, Div col start, Div-col: "{if}\n{content}\n{end}"
  Legend, Legend-line: "{if}<div>{@text.swatch;{1}}{2}</div>{end}"
  Legend2, Legend inline, Legend0, Legend-inline: "{if} {@text.swatch;{1}}{2} {end}"
  Color box, Colorbox, Colour box: "{@text.swatch;{1};{2}}"

  # Links and notes
  URL, Url: "{@links.external;{1|url};{2}}"
  ISBN, Isbn, ISBNT: "ISBN\_{@lists.joined_items;, }"
  ISSN, Issn: "ISSN\_{@lists.joined_items;, }"
  OCLC, Oclc: "OCLC\_{@lists.joined_items;, }"
  PMID, Pmid: "PMID\_{1}"
  Doi, DOI: "doi:{1|id}"
  Efn, Efn-ua, Efn-lr, Efn-ur, Efn-la, Efn-lg, Efn2, NoteTag, Notetag: "{@text.note;{1|reference|content|text|note};{name};{group}}"
  Main, Main article, See also, Seealso, Further: "{@hatnotes.hatnote;→ {@hatnotes.pages}}"
  Quote, Blockquote, Quotation, Cquote, Bquote, Quote frame, Centered pull quote: "{@text.quotation;{text|quote|quotetext|content|1};— {@lists.join;, ;{char|character};{author|sign|cite|2};{title|3};{source|publication|4}}}"
  Webarchive: "{if}[{url} {title|date=↗}]{end}"

  # Flags
  Flag: "{@links.link;{@countries.name;{1}};{name}}"
  Flagcountry: "{@links.link;{@countries.name;{1}};{name}}"
  Flagicon, Flag icon: "{@countries.flag;{@countries.name;{1}}}"

excerpts:
  Excerpt: "{@excerpts.excerpt;{1|article|page};{2|section};{fragment};{paragraphs|paragraph}}"

pictures:
  Multiple image: "{@images.numbered;image;caption;{footer}}"
  Photomontage: "{@images.montage;{text}}"
  Wide image: "{@images.image;{1};{3}}"

families:
  "(?P<country>[A-Z]{3})": "{@links.link;{@countries.name;$1};{name}}"
  "Lang-([a-z]{2,3}(?:-[A-Za-z]{3,6})?)":
    "{@languages.glosses; ;{@languages.link;$1}: ;{@languages.foreign;{1|text}}}"
  "IPA-([a-z]{2,3})": "{@pronunciation.transcription;{1}}"
