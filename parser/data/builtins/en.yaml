# English Wikipedia's templates. docs/languages.md explains the notation.
templates:
  Short description, Short desc, Shortdesc, Shortdescription, Short Description: "{@text.description;{1}}"

  # Wrappers
  Longitem, Longlink, Vertical text: "{~2|1}"
  Lower, Raise, Align, Script, Colored text, Lang-rtl, Rotate text: "{~2|1}"
  Nowrap end, Nowrap begin, Wbr, Shy, Soft hyphen, Zwsp, Zwj, Zwnj, Word joiner, Wj, Lrm, Rlm, Px1, Px2, 0, Hsp, Hair space, Hairspace: "{if}{?2}{@lists.joined_items;}{else}{(nothing)}{end}"
  Visible anchor, Vanchor, Vanc, Va: "{text|1}"
  Sic: "{1}{2}{if}{?hide=yes}{else}{if}{?1}\_{end}&#91;<i>sic</i>&#93;{end}"
  Linktext: "{@lists.joined_items;}"
  Proper name, As written, Not a typo, Notatypo, Typo, Text: "{1}{2}"
  U, Uu, Sc, Sc1, Sc2, Sm, Aut, Smc, Small-caps, Hl, Highlight, Mark, Nw, Nohyphens: "{~1}"
  Red, Green, Blue, Gray, Grey, Orange, Purple, White, Black, Maroon, Navy, Xt, Xtn: "{~1}"
  Left, Right, Float left, Float right, Block indent, Bi, Indent block, Smalldiv, Small div, Hanging indent: "{if}<div>{text|1}</div>{end}"
  Trim, Strip whitespace: "{1}"
  Strikethrough, Strike, S, Del: "<del>{1}</del>"
  Bold, B: "<b>{1}</b>"
  Italic, Italics correction, Varserif: "<i>{1}</i>"
  Uppercase, Allcaps, All caps: "{@text.upper;{1}}"
  Abbrlink, Abbrl: "{@links.link;{2};{1}}"
  Wikt, Wt: "{2|1}"
  Key press, Keypress, Key, Button: "{@lists.each;<code>%</code>;+}"
  Pre, Pre2: "{@text.tag;pre;{2|1}}"
  Tmath: "{@text.tag;math;{1}}"
  Tl, Tlx, Template link: "&#123;&#123;{@lists.joined_items;&#124{;}}&#125;&#125;"
  Gloss, Gl, Gcl: "{(nothing)}'{(nothing)}{1}{(nothing)}'{(nothing)}"
  Angbr, Angle bracket, Angle brackets, Angbr IPA, Grapheme: "⟨{1}⟩"
  Bracket, Brackets, Square brackets: "&#91;{if}{1}&#93;{end}"
  Mset: "&#123;{@lists.joined_items;, }&#125;"
  Abs, Mabs: "&#124;{1}&#124;"
  Norm: "‖{1}‖"
  Citation needed span, Cn span, Cns, Clarify span, Fact span, Failed verification span, Dubious span: "{~text|1}"
  Interp, Interpolation: "&#91;{1}&#93;"
  Hidden, Show, Hidden multi-line: "\n{if}{header|title|1}\n\n{content|text|2}{else}{1}{end}\n"
  Collapse: "\n{1}\n"
  Stack: "{1}"
  Nihongo foot: "{1}"
  Post-nominals, Postnominals, Postnom, Post-nominal: "{@lists.joined_items; }"
  Nuclide, SimpleNuclide: "{if}{@text.lower;{1}}-{2}{else}{1}{end}"
  Unichar: "U+{1}{if} {@text.upper;{2}}{end}"
  Taxon italics, Species abbreviation: "<i>{1}</i>"
  Species list, Specieslist, Taxon list: "{@lists.pairs}"
  Extinct: †
  No col break, Monospace, Mathcal, Mathbb, Mathbf, Vec, Overarc, Crossreference, Crossref, Xref: "{~1}"
  PIE: "<i>{1}</i>"
  Tq, Talk quote inline: "\"{1}\""
  Sronly, Screen reader-only, Hs, Hidden sort key, Ntsh, Dtsh: "{(nothing)}"
  See below: "{if}{1}{else}below{end}"
  See above: "{if}{1}{else}above{end}"
  Mp, Minor planet: "{if}{?@numbers.is_number;{1}}({1}) {2}{if}<sub>{3}</sub>{end}{else}{1}{if}<sub>{2}</sub>{end}{end}"

  # Characters
  Music: "{if}{?1=time}{2}/{3}{else}{?1=scale}{2}\u0302{else}{@text.lookup;{1};flat:♭;b:♭;sharp:♯;#:♯;natural:♮;n:♮;\
    doubleflat:𝄫;bb:𝄫;doublesharp:𝄪;x:𝄪;##:𝄪;dim:°;halfdim:ø;aug:+;quarter:♩;crotchet:♩;quarternote:♩;eighth:♪;\
    quaver:♪;eighthnote:♪;half:𝅗𝅥;whole:𝅝;treble:𝄞;bass:𝄢;common-time:𝄴;cut-time:𝄵}{end}"
  "'s": "{(nothing)}'s"
  "`, Apostrophe, Single quote, '-, -'": "{(nothing)}'{(nothing)}"
  "' \", '\", Single+double, Single double": "{(nothing)}'\""
  "\" ', \"', Double+single, Double single": "\"'{(nothing)}"
  "-\", \"-, \", Double quote, Double+space, Space+double": '"'
  "\" ' \"": "\"'\""
  "-?": "?"
  \: "\_/ "
  Colon: "&#58;"
  Asterisk: "&#42;"
  Number sign, Hash: "&#35;"
  Equals, Equal sign: "&#61;"
  Semicolon: "&#59;"
  Hyphen, Nbhyph, Non breaking hyphen, Nbh: "{(nothing)}-"
  Minus: −
  Plusminus, ±, Pm: ±
  Times: ×
  Ellipsis, ..., Dots: "\_... "
  Em space, Emsp, En space, Ensp, Figure space, Fsp, Pad, Indent, In5, Quad, Nnbsp, Narrow no-break space: "\_"
  Spaced mdash, Spaced em dash: "\_— "
  ·w, Dot-w, Middot-w, ·wrap: "\_· "
  •w, •wrap: "\_• "
  –w, –wrap, Ndash-w: "\_– "
  Dagger, †: †
  Double-dagger, Double dagger, ‡: ‡
  Section-sign, Section sign: §
  Hash-tag: "&#35;"
  Prime: "{1}′"
  Pprime, Double prime: "{1}″"
  Degree, Deg: °
  Okina, ʻ, ʻokina: ʻ
  Ayin: ʿ
  Hamza: ʾ
  Pi: π
  Tau: τ
  Phi: φ
  Sigma: σ
  Mu: μ
  Lambda: λ
  Epsilon: ε
  Theta: θ
  Gamma: γ
  Reg, Registered: ®
  Trademark, Tm: ™
  Rarr, Arrow, →: →
  Larr, ←: ←
  Flat: ♭
  Sharp: ♯
  Natural: ♮
  Time signature: "{1}/{2}"
  KIA: "[[Killed in action|†]]"
  WIA: "([[Wounded in action|WIA]])"
  POW: "([[Prisoner of war|POW]])"
  MIA: "([[Missing in action|MIA]])"
  DOW: "([[Died of wounds|DOW]])"
  Pipe: "&#124;"
  Bullet: "\_• "
  Nb5, Nb10: "\_"

  # Languages
  Langx, Language with name, Langwithname:
    "{@languages.glosses;, ;\
    {if}{?label=none}{else}{label}: {else}{@languages.link;{1|code}}: {end};{@languages.foreign;{2|text}};\
    {if}{?label=none}{else}romanized: {end};{?@languages.non_latin;{2|text}}<i>{translit|3}</i>;\
    {if}{?label=none}{else}[[Literal translation|lit.]]\u2009{end};{if}{(nothing)}'{(nothing)}{lit|translation|4}{(nothing)}'{(nothing)}{else}{?@languages.non_latin;{2|text}}{else}{(nothing)}'{(nothing)}{3}{(nothing)}'{(nothing)}{end}}"
  In lang, Language icon, Link language, Languageicon: "({if}{?cap=yes}In{else}in{end} {@languages.names})"
  Nihongo, Nihongo4, Japanese:
    "{if}{1}{else}<i>{3}</i>{end}{if} ({@lists.join;, ;\
    {if}{?lead=yes}[[Japanese language|Japanese]]: {end}{2};\
    {?1}{if}{?lead=yes}[[Hepburn romanization|Hepburn]]: {end}<i>{3}</i>;{extra|4}}){end}{if} {extra2|5}{end}"
  Zh, Lang-zh, Zh-full:
    "{@languages.glosses;{;} ;\
    [[Chinese language|Chinese]]: ;{if}{?@text.different;{s};{t}}{else}{c|s|t|1}{end};\
    [[Traditional Chinese characters|traditional Chinese]]: ;{?first=t}{?@text.different;{s};{t}}{t};\
    [[Simplified Chinese characters|simplified Chinese]]: ;{?@text.different;{s};{t}}{s};\
    [[Traditional Chinese characters|traditional Chinese]]: ;{if}{?first=t}{else}{?@text.different;{s};{t}}{t}{end};\
    [[pinyin]]: ;<i>{p|hp}</i>;[[Tongyong Pinyin]]: ;<i>{tp}</i>;[[Wade–Giles]]: ;<i>{w}</i>;[[Jyutping]]: ;<i>{j}</i>;\
    [[Yale romanization of Cantonese|Cantonese Yale]]: ;<i>{cy}</i>;[[Pe̍h-ōe-jī]]: ;<i>{poj}</i>;[[Bopomofo|Zhuyin Fuhao]]: ;{zhu};\
    [[Literal translation|lit.]] ;{(nothing)}'{(nothing)}{l}{(nothing)}'{(nothing)};trans. ;\"{tr}\"}"
  IPA:
    "{if}{?2}{if}{?3=lang}{@languages.name;{1}}: {else}{?3=pron}pronounced {else}{?3=local}locally {else}{?3=ipa}IPA: \
    {else}{?label=none}{else}{label} {else}{?@text.given;3}{else}{@languages.name;{1}} pronunciation: {end}\
    {@pronunciation.transcription;{2}}{else}{1}{end}"
  Respell, Respelling: "{@pronunciation.respelling}"
  IPAlink, IPA link: "{2|1}"
  Langr: "{2|text}"
  Native name, Native phrase: "{@languages.foreign;{2}}{if}{?paren=omit|no|off}{else} ({@languages.link;{1}}){end}"
  Native name list: "{@lists.join;<br>;{name1} ({@languages.link;{tag1}});{name2} ({@languages.link;{tag2}});{name3} ({@languages.link;{tag3}});{name4} ({@languages.link;{tag4}})}"
  ISO 639 name: "{@languages.name;{1}}"
  Literal translation, Lit, Lit., Literally, Literal: "lit.\u2009{@lists.each;{(nothing)}'{(nothing)}%{(nothing)}'{(nothing)}; or }"
  Translation, Trans, Transl.: "transl.{if}\u2009{1}{end}{if} – transl.\u2009{2}{end}"
  Etymology, Ety: "from {@languages.link;{1}}{if} <i>{2}</i>{end}{if} {(nothing)}'{(nothing)}{3}{(nothing)}'{(nothing)}{end}{if} and {if}{@languages.link;{4}} {end}<i>{5}</i>{if} {(nothing)}'{(nothing)}{6}{(nothing)}'{(nothing)}{end}{end}"
  Nihongo2: "{1}"
  Nihongo3: "{if}<i>{3}</i>{else}{1}{end}{if} ({@lists.join;, ;{2};{?3}{1};{4}}){end}{if} {5}{end}"
  Nihongo krt: "{2}{if} ({@lists.join;, ;<i>{3}</i>;{1};{4}}){end}{if} {5}{end}"
  Zhi: "{@lists.join; ;{c|s|t|1};<i>{p}</i>;{(nothing)}'{(nothing)}{l}{(nothing)}'{(nothing)}}"
  Korean, Ko-hhrm:
    "{@languages.glosses;{;} ;[[Korean language|Korean]]: ;{hangul|1};[[Hanja]]: ;{hanja|2};\
    [[Revised Romanization of Korean|RR]]: ;{if}{?rr=yes}{else}<i>{rr|3}</i>{end};\
    [[McCune–Reischauer|MR]]: ;{if}{?mr=yes}{else}<i>{mr|4}</i>{end};lit. ;{(nothing)}'{(nothing)}{lit}{(nothing)}'{(nothing)}}"
  Lang-rus: "{@languages.glosses;, ;[[Russian language|Russian]]: ;{1};romanized: ;<i>{r}</i>;IPA: ;{@pronunciation.transcription;{p}};lit. ;{(nothing)}'{(nothing)}{t}{(nothing)}'{(nothing)}}"
  Lang-sr-Cyrl-Latn, Lang-sh-Cyrl-Latn, Lang-sr-Latn-Cyrl, Lang-sh-Latn-Cyrl: "{@lists.joined_items;, }"
  IPAc-en, IPAc en, Ipac-en: "{@pronunciation.phonemes}"
  IPA-en: "{if}{?2=lang}English: {else}{?2=pron}pronounced {else}{?2=us}US: {else}{?2=uk}UK: {end}/{1}/"
  IPA-all: "{if}{?2=pron}pronounced {else}{?@text.given;2}{else}IPA: {end}{@pronunciation.transcription;{1}}"
  IPAblink, IPA blink: "&#91;{2|1}&#93;"
  IPAslink, IPA slink: "/{2|1}/"
  Audio, Audio-nohelp, Audio-IPA: "{if}{2}{else}{(hole)}{end}"
  Née, Nee: "[[Birth name|née]]{if} {1}{end}"
  Né: "[[Birth name|né]]{if} {1}{end}"
  Aka, A.k.a., AKA, Also known as: "a.k.a.{if} {1}{end}"
  IPAc-pl, IPAc-cmn, IPAc-hu, IPAc-fr, IPAc-it, IPAc-ja, IPAc-yue, IPAc-pt: "{(hole)}"
  Wikt-lang, Wiktlang: "{@languages.foreign;{3|2}}"
  Plural abbr, Plural form: "pl.{if}\u2009{1}{end}"
  Singular, Singular abbr: "sg.{if}\u2009{1}{end}"
  Pron-en: "pronounced /{1}/"
  Pronunciation: "{(hole)}"
  CJKV: "{@languages.glosses;{;} ;Chinese: ;{c|t|s};pinyin: ;<i>{p}</i>;Japanese: ;{j};rōmaji: ;<i>{r}</i>;Korean: ;{k};romaja: ;<i>{rr}</i>;Vietnamese: ;<i>{v}</i>;lit. ;{(nothing)}'{(nothing)}{l}{(nothing)}'{(nothing)}}"

  # Dates
  Birth date, Birthdate, Dob, Death date, Date of birth, Date of death, Start date, End date, Startdate, Release date:
    "{@dates.date;{1|year};{2|month};{3|day}}"
  Birth date and age, Bda, Birthdate and age, Birth date and age2, BDA:
    "{@dates.date;{1|year};{2|month};{3|day}}{if} (age\_{@dates.age;{1|year};{2|month};{3|day}}){end}"
  Death date and age, Dda, Deathdate and age, DDA:
    "{@dates.date;{1};{2};{3}}{if} (aged\_{@dates.age;{4};{5};{6};{1};{2};{3}}){end}"
  Birth year and age: "{@dates.date;{1};{2}}{if} (age\_{@dates.age;{1};{2}}){end}"
  Death year and age: "{@dates.date;{1};{3}}{if} (aged\_{@dates.age;{2};;;{1}}){end}"
  Start date and age, End date and age, Start date and years ago, Release date and age:
    "{@dates.date;{1};{2};{3}}{if}{?@text.different;{@dates.years;{1};{2};{3}};0}\
    {if}{?p|paren} ({else}; {end}{@numbers.counted;{@dates.years;{1};{2};{3}};year;years} ago{if}{?p|paren}){end}{end}"
  Film date, Filmdate:
    "{@lists.join;<br>;{@dates.date;{1};{2};{3}}{if} ({4}){end};{@dates.date;{5};{6};{7}}{if} ({8}){end};\
    {@dates.date;{9};{10};{11}}{if} ({12}){end};{@dates.date;{13};{14};{15}}{if} ({16}){end}}"
  Age, Age in years, Age nts: "{@dates.years;{1|year1|year};{2|month1|month};{3|day1|day};{4|year2};{5|month2};{6|day2}}"
  As of, Asof, As Of:
    "{if}{alt}{else}{if}{?bare=yes}{else}{?since=yes}{if}{?lc}since{else}Since{end} {else}{?lc}as of {else}As of {end}\
    {if}{pre} {end}{@dates.date;{1};{2};{3};df={if}{?df=us}no{else}yes{end}}{if}{post}{end}{end}"
  Dts, Date table sorting: "{@dates.date;{1};{2};{3};df={if}{?format=dmy}yes{else}{?@dates.is_day_first;{1}}yes{end}}"
  Circa, C., Ca, Ca.: "c.{if}\u2009{1}{end}{if}\_– c.\u2009{2}{end}"
  Marriage, Married:
    "{1}{if} (m.\_{@dates.year;{2}}{if}; {@text.lookup;{end|reason};d:died;d.:died;div:div.;divorce:div.;divorced:div.;\
    sep:sep.;separated:sep.;ann:ann.;annulled:ann.;her death:died;his death:died}\_{@dates.year;{3}}\
    {else}–{@dates.year;{3}}{end}){end}"
  Birth year, Death year: "{1}"
  Birth-date, Death-date, Start-date, End-date, Birth date text, Death date text: "{2|1}"
  Birth-date and age: "{2|1}{if} (age\_{@dates.age;{1}}){end}"
  Death-date and age: "{3|1}{if} (aged\_{@dates.age;{2};;;{1}}){end}"
  Death date and given age: "{@dates.date;{1};{2};{3}}{if} (aged\_{4}){end}"
  Age in days, Age in days nts: "{@numbers.written;{@dates.days;{1|year1};{2|month1};{3|day1};{4|year2};{5|month2};{6|day2}}}"
  Age in years and days, Ayd, Age in years and days nts:
    "{@lists.join;, ;{@numbers.counted;{@dates.years;{1};{2};{3};{4};{5};{6}};year;years};{@numbers.counted;{@dates.days_over;{1};{2};{3};{4};{5};{6}};day;days}}"
  Age in years and months:
    "{@lists.join;, ;{@numbers.counted;{@dates.years;{1};{2};{3};{4};{5};{6}};year;years};{@numbers.counted;{@dates.months_over;{1};{2};{3};{4};{5};{6}};month;months}}"
  Years ago: "{if}{@dates.years;{1}} years ago{else}{(hole)}{end}"
  Date: "{if}{?2=none}{1}{else}{?2=y}{@dates.year;{1}}{else}{@dates.date;{1};df={if}{?2=mdy}no{else}yes{end}}{end}"
  OldStyleDate: "{1} &#91;[[Old Style and New Style dates|O.S.]] {3}{if} {4}{end}&#93; {2}"
  OldStyleDateNY: "{1} &#91;[[Old Style and New Style dates|O.S.]] {2}&#93;"
  OldStyleDateDY: "{1} {2} &#91;[[Old Style and New Style dates|O.S.]] {3}&#93;"
  Floruit, Fl., Fl: "fl.{if}\u2009{1}{end}{if}–{2}{end}"
  Reign, R., Ruled: "r.\u2009{if}{single}{else}{1=?}{if}–{2}{end}{end}{if}, {3}–{4}{end}{if} {era}{end}"
  Born in, B.: "b.\u2009{1}"
  Died in, Died-in, D.: "d.\u2009{1}"
  Dash year, Year range: "{1}–{2}"
  BCE: "{1}\_BCE"
  CE: "{1}\_CE"
  BC: "{1}\_BC"
  AD: "AD\_{1}"
  Century BC: "{1} century BC"
  Duration: "{@lists.join;:;{h|1};{if}{?h|1}{@dates.two_digits;{m|2}}{else}{m|2}{end};{@dates.two_digits;{s|3}}}"
  Mya, Ma: "{1}{if} to {2}{end} million years ago"
  Fossil range, Geological range, Fossilrange, Temporal range, Long fossil range: "{if}{3}{else}{?@numbers.is_number;{1}}{1}{if}–{2}{end}\_Ma{else}{1}{if}–{2}{end}{end}"
  Date range, Daterange: "{1} – {2}"
  Start and end dates: "{@dates.date;{1};{2};{3}} – {@dates.date;{4};{5};{6}}"
  Time ago: "{if}{@numbers.counted;{@dates.years;{1}};year;years} ago{else}{(hole)}{end}"
  AH: "{1}\_AH"
  UTC: "UTC{1}"
  Currentyear, Current year: "{if}{@dates.current_year}{else}{(hole)}{end}"

  # Numbers and measures
  Conv: "{@convert.convert}"
  Nts, Number table sorting, Commas, Formatnum, Number format: "{prefix}{@numbers.written;{1}}"
  Height:
    "{if}{?m|meter|metre|meters|metres}{@convert.convert;1={m|meter|metre|meters|metres};2=m;3=ftin;abbr=on;frac={frac=2}}\
    {else}{?cm}{@convert.convert;1={cm};2=cm;3=ftin;abbr=on}\
    {else}{@convert.convert;1={ft|feet=0};2=ft;3={in|inch|inches=0};4=in;5=m;abbr=on}{end}"
  Round, Rnd, Decimals: "{@numbers.rounded;{1};{2=0}}"
  Sigfig, Significant figures: "{@numbers.significant;{1};{2}}"
  Percentage, Percent: "{if}{@numbers.ratio;{1};{2=100};100;{3}}%{end}"
  Pct: "{@numbers.written;{1}}{if} ({@numbers.ratio;{1};{2};100;{3}}%){end}"
  Winning percentage, Winpct: "{@numbers.winning_share;{1};{2};{3=0}}"
  Format price, Formatprice, FormatPrice: "{@numbers.in_large_units;{1}}"
  Ordinal, Ord: "{@numbers.ordinal;{1}}"
  Roman: "{@numbers.roman;{1}}"
  Spellnum, Number to word, Spellnum per MOS, Num2word: "{@spelling.spelled;{1}}"
  Plural: "{@numbers.counted;{1};{2};{if}{3}{else}{2}s{end}}"
  Gaps: "{if}{lhs} = {end}{@lists.joined_items;}{if}×10<sup>{@numbers.written;{e}}</sup>{end}{if}\_{u}{end}"
  Scinote, Sci: "{1}{if}×10<sup>{@numbers.written;{2}}</sup>{end}"
  1/2, Half: 1⁄2
  1/3: 1⁄3
  1/4: 1⁄4
  2/3: 2⁄3
  3/4: 3⁄4
  Sqrt, Radic, Radical: "{if}<sup>{2}</sup>{end}√{1}"
  Sup sub, Supsub: "{if}{?3}{1}<sup>{2}</sup><sub>{3}</sub>{else}<sup>{1}</sup><sub>{2}</sub>{end}"
  Subsup, Sub sup: "{1}<sub>{2}</sub><sup>{3}</sup>"
  Overset: "{2}<sup>{1}</sup>"
  Underset: "{2}<sub>{1}</sub>"
  Closed-closed: "&#91;{@lists.joined_items;, }&#93;"
  Open-open: "({@lists.joined_items;, })"
  Closed-open: "&#91;{@lists.joined_items;, })"
  Open-closed: "({@lists.joined_items;, }&#93;"
  NumBlk: "{1} {2}{if} ({3}){end}"
  EquationRef, EquationNote: "{2|1}"
  Solar mass: "{if}{1}\_{end}[[Solar mass|<i>M</i><sub>☉</sub>]]"
  Solar radius: "{if}{1}\_{end}[[Solar radius|<i>R</i><sub>☉</sub>]]"
  Solar luminosity: "{if}{1}\_{end}[[Solar luminosity|<i>L</i><sub>☉</sub>]]"
  Earth mass: "{if}{1}\_{end}[[Earth mass|<i>M</i><sub>🜨</sub>]]"
  Jupiter mass: "{if}{1}\_{end}[[Jupiter mass|<i>M</i><sub>J</sub>]]"
  RA: "{1}<sup>h</sup>{if} {2}<sup>m</sup>{end}{if} {3}<sup>s</sup>{end}"
  DEC: "{1}°{if} {2}′{end}{if} {3}″{end}"
  DentalFormula, Dental formula: "{upper}/{lower}{if} × 2 = {total}{end}"
  O2: O<sub>2</sub>
  CH4: CH<sub>4</sub>
  N2O: N<sub>2</sub>O
  SO2: SO<sub>2</sub>
  NO2: NO<sub>2</sub>
  NOx: NO<sub>x</sub>
  NH3: NH<sub>3</sub>
  Co2: CO<sub>2</sub>
  Eqm: ⇌
  Track gauge, RailGauge, Railgauge: "{@text.lookup;{1};sg:1,435 mm (4 ft 8+1⁄2 in);1435mm:1,435 mm (4 ft 8+1⁄2 in);ussg:4 ft 8+1⁄2 in (1,435 mm);uksg:4 ft 8+1⁄2 in (1,435 mm);1000mm:1,000 mm (3 ft 3+3⁄8 in);1067mm:1,067 mm (3 ft 6 in);3ft6in:3 ft 6 in (1,067 mm);1520mm:1,520 mm (4 ft 11+27⁄32 in);3ft:3 ft (914 mm);2ft:2 ft (610 mm)}"
  Hands: "{@convert.convert;2=hand;3=}"
  Ft to m: "{@convert.convert;2=ft;3=m}"
  M to ft: "{@convert.convert;2=m;3=ft}"
  Km to mi: "{@convert.convert;2=km;3=mi}"
  Mi to km: "{@convert.convert;2=mi;3=km}"
  Convinfobox: "{if}{?1}{@convert.convert;3={4};4=;abbr=on}{else}{@convert.convert;1={3};2={4};3={2};4=;abbr=on}{end}"
  GRT: "{if}{@numbers.written;{1}}\_{end}GRT"
  NRT: "{if}{@numbers.written;{1}}\_{end}NRT"
  DWT: "{if}{@numbers.written;{1}}\_{end}DWT"
  GT: "{if}{@numbers.written;{1}}\_{end}GT"

  # Money
  US$, USD, US dollar: "{if}{?long=no}${else}US${end}{@numbers.written;{1}}"
  GBP, £, Pounds sterling: "£{@numbers.written;{1}}"
  EUR, €, Euro: "€{@numbers.written;{1}}"
  JPY, ¥, Yen, JP¥: "¥{@numbers.written;{1}}"
  CNY, RMB, CN¥: "CN¥{@numbers.written;{1}}"
  INR, ₹, Indian Rupee, Indian rupee, Rupee: "₹{@numbers.written;{1}}"
  KRW, ₩, SK won: "₩{@numbers.written;{1}}"
  AUD, A$, AU$: "A${@numbers.written;{1}}"
  CAD, CA$, C$: "CA${@numbers.written;{1}}"
  NZD, NZ$: "NZ${@numbers.written;{1}}"
  HKD, HK$: "HK${@numbers.written;{1}}"
  SGD, S$: "S${@numbers.written;{1}}"
  TWD, NT$, NTD: "NT${@numbers.written;{1}}"
  BRL, R$: "R${@numbers.written;{1}}"
  PHP, ₱, Philippine peso: "₱{@numbers.written;{1}}"
  RUB, ₽: "₽{@numbers.written;{1}}"
  NOK: "NOK{if}\_{@numbers.written;{1}}{end}"
  SEK: "SEK{if}\_{@numbers.written;{1}}{end}"
  DKK: "DKK{if}\_{@numbers.written;{1}}{end}"
  CHF: "CHF{if}\_{@numbers.written;{1}}{end}"
  PKR: "Rs.{if}\_{@numbers.written;{1}}{end}"
  Currency: "{@numbers.currency_sign;{2|code=USD}}{@numbers.written;{1|amount}}"
  Inflation, Inflation/year, Inflation-year, To USD, ToUSD, Wikidata, Wd: "{@text.no_figure}"
  INRConvert, INR convert: "₹{@numbers.written;{1}}{if} {@text.lookup;{2};c:crore;l:lakh;lc:lakh crore;k:thousand;m:million;b:billion;t:trillion}{end}"
  NYSE, New York Stock Exchange: "[[New York Stock Exchange|NYSE]]: {1}"
  NASDAQ, Nasdaq: "[[Nasdaq]]: {1}"
  LSE, London Stock Exchange: "[[London Stock Exchange|LSE]]: {1}"
  TSX: "[[Toronto Stock Exchange|TSX]]: {1}"
  ASX: "[[Australian Securities Exchange|ASX]]: {1}"
  TYO: "[[Tokyo Stock Exchange|TYO]]: {1}"
  FWB: "[[Frankfurt Stock Exchange|FWB]]: {1}"
  SEHK: "[[Hong Kong Stock Exchange|SEHK]]: {1}"
  BSE: "[[Bombay Stock Exchange|BSE]]: {1}"
  NSE: "[[National Stock Exchange of India|NSE]]: {1}"
  BMV: "[[Mexican Stock Exchange|BMV]]: {1}"
  OSE, Ose: "[[Oslo Stock Exchange|OSE]]: {1}"
  Euronext: "[[Euronext]]: {1}"

  # Links
  Ill, Interlanguage link, Interlanguage link multi, ILL, Illm, Link-interwiki: "{@links.link;{1};{lt}}"
  Section link, Slink, Sectionlink, Sect, §l: "{@links.section}"
  Sortname, Sort name: "{if}{?nolink}{@lists.join; ;{1};{2}}{else}{@links.link;{if}{3|link}{else}{@lists.join; ;{1};{2}}{if} ({dab}){end}{end};{@lists.join; ;{1};{2}}}{end}"
  Ship: "{@links.ship;{1};{2};{3};{4}}"
  Webarchive, Web archive: "{if}[{url} {title}] at the [[Wayback Machine]]{if} (archived {date}){end}{else}[{url} Archived]{if} {date}{end} at {@links.archive;{url};web.archive.org:the [[Wayback Machine]];archive.org:the [[Wayback Machine]];archive.today:[[archive.today]];archive.is:[[archive.today]];archive.ph:[[archive.today]];webcitation.org:[[WebCite]];ghostarchive.org:Ghost Archive}{end}"
  PMC: "PMC\_{1}"
  JSTOR, Jstor: "JSTOR\_{1}"
  Annotated link, Anl, Anli: "{@links.link;{1};{2|disp}}"
  Pslink, No self link, No redirect, Noredirect: "{@links.link;{1};{2}}"
  W: "{@links.link;{1};{2}}"
  Sclass, Sclass-: "[[{1}-class {2}|<i>{1}</i>{if}{?3=4} class{else}{?3=5}{else}-class{end}{if}{?3=4|5}{else} {2}{end}]]"
  Sclass2, Sclass2-: "[[{1}-class {2}|{1}{if}{?3=4} class{else}{?3=5}{else}-class{end}{if}{?3=4|5}{else} {2}{end}]]"
  GS: "{@links.ship;German submarine;{1};{2};{3}}"
  Wayback: "{if}[https://web.archive.org/web/{date=*}/{url|1} {title=Archived}] at the [[Wayback Machine]]{end}"
  ArXiv, Arxiv: "arXiv:{if}{1}/{2}{else}{1|id}{end}"
  Bibcode: "Bibcode:{1}"
  Hdl: "hdl:{1|id}"
  LCCN: "LCCN\_{1|id}"
  ASIN: "ASIN\_{1}"
  SSRN: "SSRN\_{1}"
  S2CID: "S2CID\_{1}"
  MR, MathSciNet: "MR\_{1|id}"
  Zbl: "Zbl\_{1|id}"
  EISSN: "eISSN\_{1}"
  SBN: "SBN\_{1}"
  IETF RFC: "RFC\_{@lists.joined_items;, }"
  EC number: "[https://enzyme.expasy.org/EC/{1} {1}]"
  Executive Order, Executive order: "Executive Order {1}"
  USC, Usc: "{1}\_U.S.C.\_{if}§§\_{2}–{3}{else}§\_{2}{end}"
  USStat, Usstat: "{1}\_Stat.\_{2}"
  USPL: "Pub. L. {1}–{2}"
  Ussc: "{if}<i>{name}</i>, {end}{1|volume} U.S. {2|page}{if} ({3|year}){end}"
  US patent: "U.S. patent {@numbers.written;{1}}"
  Bibleverse, Bibleref, Bibleref2, Bible verse, Bible: "{if}{?@numbers.is_number;{1}}{1} {2} {3}{else}{1} {2}{else}{2} {3}{else}{1}{end}"
  Bibleverse-nb, Bibleref2-nb: "{if}{?@numbers.is_number;{1}}{3}{else}{?1}{2}{else}{3}{end}"
  Google books, Google Books, Googlebooks:
    "{if}{?plainurl|plain-url}https://books.google.com/books?id={id|1}{if}&pg=PA{page|p}{else}&pg={pg}{end}\
    {else}[https://books.google.com/books?id={id|1}{if}&pg=PA{page|p}{end} <i>{title|2=Google Books}</i>]{if}, p. {page|p}{end}{if}{?title|2} at [[Google Books]]{end}{end}"
  GBurl, Google Books URL, Gburl: "https://books.google.com/books?id={id|1}{if}&pg=PA{p|page}{else}&pg={pg}{end}"
  Britannica URL: "https://www.britannica.com/{url|1}"
  Qref, Quran-usc: "{if}{?b=yes}&#91;Quran {1}:{2}&#93;{else}{1}:{2}{else}{1}{end}"
  Station, Stn: "{@links.link;{1} station;{1}}"
  Stl, Station link: "{2}"
  Jct: "{1}\_{2}{if} / {3}\_{4}{end}"
  Lbb: "{1}"
  Lbc: "{1}-class{if} ({2}){end}"
  Party shortname, Party name with color, Party name with colour, Full party name with color: "{@links.link;{1}}"
  Airport codes: "({@languages.glosses;, ;IATA: ;{1};ICAO: ;{2};FAA LID: ;{3}})"
  Gbmapping, Gbmappingsmall, Oscoor: "{2|1}"
  Warship: "{@links.ship;{1};{2};{3};{4}}"
  Whyte: "{@links.link;{1}}{if}{2}{end}"
  Cfb link: "{title|team|2}"

  # Flags and teams
  Flag: "{@links.link;{@countries.name;{1}};{name|1}}"
  Flagu: "{name|1}"
  Fbu, Fbu-rt: "{@countries.team;national under-{1} football team;1={2}}"
  Fbwu, Fbwu-rt: "{@countries.team;women's national under-{1} football team;1={2}}"
  Ru, Ru-rt: "{@countries.team;national rugby union team}"
  Cr, Cr-rt: "{@countries.team;national cricket team}"
  Bk, Bk-rt: "{@countries.team;men's national basketball team}"
  Ih, Ih-rt: "{@countries.team;men's national ice hockey team}"
  Goal: "{@lists.join;, ;{1}{(nothing)}'{if} ({2}){end};{3}{(nothing)}'{if} ({4}){end};{5}{(nothing)}'{if} ({6}){end};{7}{(nothing)}'{if} ({8}){end};{9}{(nothing)}'{if} ({10}){end}}"
  Yel, Suboff, Subon: "{if}{1}{(nothing)}'{(nothing)}{else}{(hole)}{end}"
  Sent off: "{if}{3|2}{(nothing)}'{(nothing)}{else}{(hole)}{end}"
  Gold1, Gold medal, Gold01: Gold
  Silver2, Silver medal, Silver02: Silver
  Bronze3, Bronze medal, Bronze03: Bronze
  "Flag country, Flagc, Flaglist, Flag list, FlagIOC, FlagIOC2, FlagIOCteam, FlagIOC2team, FlagIPC, FlagCGF, Flagnation, Noflag, #invoke:Flag|country, #invoke:Flag|": "{@links.link;{@countries.name;{1}};{name}}"
  Flagg: "{@links.link;{@countries.name;{2}};{name}}"
  "Flagdeco, Flag decoration, Flagicon image, Flag icon image, Fbicon, Fbaicon, Cricon, Ruicon, Bkicon, #invoke:Flag|deco, #invoke:Flag|fbicon": "{(hole)}"
  "#invoke:Flag|icon": "{@countries.flag;{@countries.name;{1}}}"
  Flagathlete, Flag athlete, Flagmedalist: "{1}{if} ({2}){end}"
  FlagIOCathlete, FlagIOCmedalist, FlagIOC2athlete, FlagIOC2medalist, FlagIPCmedalist: "{1}{if} ({2}){end}"
  "Fb, Fb-rt, Fb-big, #invoke:Flag|fb, #invoke:Flag|fb-rt": "{@countries.team;national football team}"
  "Fbw, Fbw-rt, #invoke:Flag|fbw": "{@countries.team;women's national football team}"
  Ru7, Ru7-rt: "{@countries.team;national rugby sevens team}"
  Rl, Rl-rt: "{@countries.team;national rugby league team}"
  Crw, Crw-rt: "{@countries.team;women's national cricket team}"
  Bkw, Bkw-rt: "{@countries.team;women's national basketball team}"
  Ihw, Ihw-rt: "{@countries.team;women's national ice hockey team}"
  Fh, Fh-rt: "{@countries.team;men's national field hockey team}"
  Hb, Hb-rt: "{@countries.team;men's national handball team}"
  Hbw, Hbw-rt: "{@countries.team;women's national handball team}"
  Vb, Vb-rt: "{@countries.team;men's national volleyball team}"
  Vbw, Vbw-rt: "{@countries.team;women's national volleyball team}"
  Bb, Bb-rt: "{@countries.team;national baseball team}"
  Wp, Wp-rt: "{@countries.team;men's national water polo team}"
  Futsal, Futsal-rt: "{@countries.team;national futsal team}"
  Davis: "{@countries.team;Davis Cup team}"
  UK: "[[United Kingdom]]"
  US: "[[United States]]"
  EU: "[[European Union]]"
  USSR: "[[Soviet Union]]"
  Aet: "[[Overtime (sports)|a.e.t.]]"
  Pso: "[[Penalty shoot-out (association football)|p]]"
  Baseball year, By: "[[{1} in baseball|{2|1}]]"
  Mlby, MLB Year, MLB year: "[[{1} Major League Baseball season|{2|1}]]"
  NFL Year, NFL year, Nfly: "[[{1} NFL season|{1}]]{if}–[[{2} NFL season|{2}]]{end}"
  NBA Year, NBA year, Nbay: "[[{1}–{@dates.season_end;{1}} NBA season|{if}{?2=start}{1}{else}{?2=end}{@numbers.successor;{1}}{else}{1}–{@dates.season_end;{1}}{end}]]"
  NHL Year, NHL year, Nhly: "[[{1}–{@dates.season_end;{1}} NHL season|{1}–{@dates.season_end;{1}}]]"
  F1: "[[{1} Formula One World Championship|{1}]]"
  Fy, Film year: "[[{1} in film|{1}]]"
  Rws, Stnlnk, Stnlink, Railway station link: "[[{1} railway station{if} ({2}){end}|{1}]]"
  Lbs: "[[{1} Lifeboat Station|{2|1}]]"

  # Succession boxes: the rows are furniture, and either end may be typed as table markup.
  S-start, Start box, S-rail-start, S-start-collapsible: "{(}| class=navbox"
  S-end, End box: "|{)}"

  # Table cells
  Yes, Ya, Yes2: "class=yes|{1=Yes}"
  "No, Na, No2": "class=no|{1=No}"
  N/a, N/A, NA, Sdash: "class=na|{1=—}"
  Won: "class=yes|{if}{1}{else}{place}{else}Won{end}"
  Nom, Nominated: "class=no|{1=Nominated}"
  Pending, Pen: "class=pending|{1=Pending}"
  Partial, Maybe, Some, Depends, Sometimes, Unknown, Optional, Free, Proprietary, Dropped, Included, Planned, Terminated, Active, Shortlisted, Longlisted, Runner-up, Success, Failure, Eliminated, Safe, Draw, Lost, Good, Bad, Rarely, Usually, Varies, Beta, TBA, TBD, Tba, Operational, Cancelled, Okay, Neutral, Incorrect, Yes C, No X:
    "class=cell|{if}{1}{else}{@text.name}{end}"
  TableTBA: "{1=TBA}"
  Unk: "class=unknown|{1=Unknown}"
  Dunno: "class=unknown|{1=?}"
  Nonfree: "class=no|{1=Non-free}"
  Rh, Rh2: class=rh
  CMain, CRecurring, CGuest: "class=cell|{if}{1}{else}{@text.lookup;{@text.name};cmain:Main;crecurring:Recurring;cguest:Guest}{end}"
  Diagonal split header: "class=split|{1} / {2}"
  Vertical header, Vert header: "class=vertical|{1}"
  Rating: "{1}/{2=5}"
  Bartable: "{1}{2}||"

  # Lists and quotations
  Quote box, Quotebox, Pull quote, Epigraph, Quote block:
    "{if}<blockquote>{if}<p><b>{title}</b></p>{end}{quote|text|1}{if}<p>— {@lists.join;, ;{author|2};{source|3}}</p>{end}</blockquote>{end}"
  Rquote: "{if}<blockquote>{2}{if}<p>— {@lists.join;, ;{3};{4}}</p>{end}</blockquote>{end}"
  Poem quote, Poemquote, Poem:
    "{if}<blockquote>{@text.lines;{text|1}}{if}<p>— {@lists.join;, ;{char};{author|sign|2};{title|3};{source|4}}</p>{end}</blockquote>{end}"
  Refn: "{@text.note;{1|refn|content};{name};{group}}"
  Comma separated entries, Cslist: "{@lists.joined_items;, }"
  Enum, Enumerate: "{@lists.series}"
  Indented plainlist, Tree list: "{if}\n{1}\n{end}"
  Ubli, Unbulleted indent list, Ubt: "{@lists.stacked;ul}"
  Columns: "\n{@lists.join;\n;{col1};{col2};{col3};{col4};{col5}}\n"
  Term: "\n; {term|1}\n"
  Defn: "\n: {defn|1}\n"
  Based on: "{1}{if} by {@lists.series;{2};{3};{4};{5}}{end}"
  Legend striped: "<div>{3}</div>"
  Verse translation, Text and translation: "<blockquote><p>{@text.lines;{1}}</p><p>{@text.lines;{2}}</p></blockquote>"
  English anime licensee, English manga publisher, English anime network: "{@lists.labelled}"
  Video game release, Vgrelease, Vgr: "{if}{@lists.pairs;: }{else}{@lists.labelled}{end}"
  Cast listing, Castlist, Cast list: "{if}\n{1}\n{end}"
  Image frame: "{if}<div>{content}</div>{end}"

  # Hatnotes
  Hatnote, Dablink, Rellink, Hat note, Selfref, Self-reference: "{@hatnotes.hatnote;{1}}"
  Main, Main article, Main articles, Mainarticle, Main page, See main, Main2: "{@hatnotes.hatnote;Main article{if}{?2}s{end}: {@hatnotes.pages}}"
  See also, Seealso, Also, See Also, See also2: "{@hatnotes.hatnote;See also: {@hatnotes.pages}}"
  Further, See, Details, Further information, More, Further2, See further, More information: "{@hatnotes.hatnote;Further information{if} on {topic}{end}: {@hatnotes.pages}}"
  Main list: "{@hatnotes.hatnote;For a more comprehensive list, see {@hatnotes.pages}.}"
  Main category, Maincat, Cat main: "{@hatnotes.hatnote;Main category: {@hatnotes.page;Category:{1};{1}}}"
  For timeline: "{@hatnotes.hatnote;For a chronological guide, see {@hatnotes.pages}.}"
  For outline: "{@hatnotes.hatnote;For a topical guide, see {@hatnotes.pages}.}"
  Broader: "{@hatnotes.hatnote;For broader coverage of {topic=this topic}, see {@hatnotes.pages}.}"
  About, This, Otheruses4: "{@hatnotes.hatnote;{if}This {if}{?section}section{else}article{end} is about {1}. {end}{@hatnotes.uses;1;}}"
  For: "{@hatnotes.hatnote;For {1=other uses}, see {if}{@hatnotes.pages;;1=}{else}{@hatnotes.disambiguation_page;}{end}.}"
  For2, For-text, For text: "{@hatnotes.hatnote;For {1}, see {2}.}"
  For-multi, For multi: "{@hatnotes.hatnote;{@hatnotes.uses;0;}}"
  Other uses, Otheruses, Other use, Other uses2: "{@hatnotes.hatnote;For other uses, see {if}{@hatnotes.pages}{else}{@hatnotes.disambiguation_page;}{end}.}"
  Other uses of: "{@hatnotes.hatnote;For other uses of \"{1}\", see {if}{@hatnotes.page;{2}}{else}{@hatnotes.disambiguation_page;{1}}{end}.}"
  Other people, Otherpeople: "{@hatnotes.hatnote;For other people {if}named {1}{else}with the same name{end}, see {if}{@hatnotes.page;{2}}{else}{@hatnotes.disambiguation_page;{1}}{end}.}"
  Other places, Otherplaces: "{@hatnotes.hatnote;For other places with the same name, see {if}{@hatnotes.pages}{else}{@hatnotes.disambiguation_page;}{end}.}"
  Other ships: "{@hatnotes.hatnote;For other ships with the same name, see {@hatnotes.pages}.}"
  Redirect, Redir: "{@hatnotes.hatnote;\"{1}\" redirects here. {@hatnotes.uses;1;{1}}}"
  Redirect2: "{@hatnotes.hatnote;\"{1}\" and \"{2}\" redirect here. {@hatnotes.uses;2;{1}}}"
  Redirect-multi: "{@hatnotes.hatnote;{@hatnotes.redirects;{1}} redirect here. {@hatnotes.uses;{@numbers.successor;{1}};{2}}}"
  Redirect-several: "{@hatnotes.hatnote;Several terms redirect here. For other uses, see {@hatnotes.disambiguation_pages}.}"
  Redirect-distinguish: "{@hatnotes.hatnote;\"{1}\" redirects here. Not to be confused with {@hatnotes.pages; or ;1=}.}"
  Distinguish, Confused, Confuse, Not to be confused with: "{@hatnotes.hatnote;Not to be confused with {if}{text}{else}{@hatnotes.pages; or }{end}.}"
  Distinguish2: "{@hatnotes.hatnote;Not to be confused with {1}.}"
  About-distinguish: "{@hatnotes.hatnote;This article is about {1}. Not to be confused with {@hatnotes.pages; or ;1=}.}"
  About-distinguish2, About-distinguish-text: "{@hatnotes.hatnote;This article is about {1}. Not to be confused with {2}.}"
  Excerpt: "{@hatnotes.hatnote;This section is an excerpt from {@hatnotes.page;{1}{if}#{2|section}{end}}.}"

  # Other sites
  Official website, Official, Official site, Official homepage, Officialwebsite: "{if}{@links.external;{1|url|URL};{2|name=Official website}}{else}{(hole)}{end}"
  Official URL: "{@links.external;{1}}"
  IMDb name, Imdb name, IMDB name: "{if}[https://www.imdb.com/name/nm{1|id}/ {@text.subject;{2|name}}] at [[IMDb]]{end}"
  IMDb title, Imdb title, IMDB title: "{if}[https://www.imdb.com/title/tt{1|id}/ <i>{@text.subject;{2|title}}</i>] at [[IMDb]]{end}"
  YouTube, Youtube: "{if}[https://www.youtube.com/watch?v={1|id} {2|title=Video}] on [[YouTube]]{end}"
  Twitter: "{if}[https://twitter.com/{1|id} {@text.subject;{2|name}}] on [[Twitter]]{end}"
  Facebook: "{if}[https://www.facebook.com/{1|id} {@text.subject;{2|name}}] on [[Facebook]]{end}"
  Instagram: "{if}[https://www.instagram.com/{1|id}/ {@text.subject;{2|name}}] on [[Instagram]]{end}"
  GitHub: "{if}[https://github.com/{1} {2|1}] on [[GitHub]]{end}"
  Rotten Tomatoes, Rotten-tomatoes: "{if}[https://www.rottentomatoes.com/m/{1|id} <i>{@text.subject;{2|title}}</i>] at [[Rotten Tomatoes]]{end}"
  Discogs artist: "{if}[https://www.discogs.com/artist/{@links.encoded;{1|artist}} {@text.subject;{2|name}}] discography at [[Discogs]]{end}"
  AllMusic, Allmusic: "{if}{?pure_url}https://www.allmusic.com/{class}/{id}{else}[https://www.allmusic.com/{class}/{id} {@text.subject;{title|label}}] at [[AllMusic]]{end}"
  Find a Grave, Findagrave: "{if}[https://www.findagrave.com/memorial/{1|id} {@text.subject;{2|name}}] at [[Find a Grave]]{end}"
  Gutenberg author: "{if}[https://www.gutenberg.org/ebooks/author/{@links.encoded;{id|1}} Works by {@text.subject;{name|2}}] at [[Project Gutenberg]]{end}"
  Librivox author: "{if}[https://librivox.org/author/{id} Works by {@text.subject;{title}}] at [[LibriVox]]{end}"
  MathWorld, Mathworld: "{if}[https://mathworld.wolfram.com/{urlname|id|1}.html \"{title|2}\"]. <i>[[MathWorld]]</i>.{end}"
  OEIS: "(sequence [https://oeis.org/{1|id} {1|id}] in the [[On-Line Encyclopedia of Integer Sequences|OEIS]])"
  Britannica: "{if}[https://www.britannica.com/EBchecked/topic/{id|1} {@text.subject;{title|2}}] at the <i>[[Encyclopædia Britannica]]</i>{end}"
  OED: "\"{term|1}\". <i>[[Oxford English Dictionary]]</i>."
  OEtymD, Etymonline: "Harper, Douglas. [https://www.etymonline.com/word/{@links.encoded;{1}} \"{1}\"]. <i>[[Online Etymology Dictionary]]</i>."
  CongBio: "[https://bioguide.congress.gov/search/bio/{1|id} Biography] at the <i>[[Biographical Directory of the United States Congress]]</i>"

  # Tables
  Aligned table: "{@tables.from_cells;{cols=2};{row1header}}"
  Historical populations, Historical population: "{@tables.from_cells;2;;Year;Population}"
  US Census population, USCensusPop: "{@tables.by_number;Census;Population}"
  Track listing, Tracklist, Tracklisting: "{@tables.by_suffix;{headline};No.;title:Title;note:Note;writer:Writer(s);lyrics:Lyrics;music:Music;extra:{extra_column=Extra};length:Length}"
  Music ratings, Album ratings, Album reviews: "{@tables.by_suffix;{title};;rev:Source;revscore:Rating;revScore:Rating}"
  Weather box: "{@tables.by_month;Climate data for {location}}"
  Episode table:
    "\n<table>{@tables.headings;overall:{overallT=No.};season:{seasonT=No. in season};series:{seriesT=No. in series};\
    title:Title;aux1:{aux1T= };director:Directed by;writer:Written by;aux2:{aux2T= };aux3:{aux3T= };airdate:Original release date;\
    altdate:{altdateT= };prodcode:Prod. code;viewers:{viewersT=Viewers (millions)};aux4:{aux4T= }}{episodes}</table>\n"
  Episode list, Episode list/sublist:
    "<tr>{@tables.cells;EpisodeNumber;EpisodeNumber2;Title;Aux1;DirectedBy;WrittenBy;Aux2;Aux3;OriginalAirDate;AltDate;\
    ProdCode;Viewers;Aux4;ShortSummary;Title={if}\"{Title}\"{end}{if} {RTitle}{end}}</tr>"
  Fs start, Football squad start: "\n<table><tr><th>No.</th><th>Pos.</th><th>Nation</th><th>Player</th></tr>"
  Fs player, Football squad player: "<tr><td>{no}</td><td>{pos}</td><td>{@links.link;{@countries.name;{nat}};{nat}}</td><td>{name}{if} ({other}){end}</td></tr>"
  Fs mid, Football squad mid: ""
  Fs end, Football squad end: "</table>\n"
  AchievementTable: "{(}|\n!Year!!Competition!!Venue!!Position{if}{?Event}!!Event{end}!!{if}{?Result}Result{else}Notes{end}"
  Bar box: "\n<table>{if}<caption>{title}</caption>{end}{bars}</table>\n"
  Bar percent: "<tr><td>{1}</td><td>{if}{4}{else}{3}%{end}</td></tr>"
  Football box, Footballbox, Football box collapsible, Footballbox collapsible:
    "\n<table><tr>{@tables.cells;date;team1;score;team2;goals1;goals2;stadium}</tr></table>\n"
  MedalGold: "<br>Gold: {@lists.joined_items;, }"
  MedalSilver: "<br>Silver: {@lists.joined_items;, }"
  MedalBronze: "<br>Bronze: {@lists.joined_items;, }"
  Medal: "<br>{@lists.joined_items;, }"
  MedalCompetition, MedalSport, MedalCountry: "<br>{1}"
  Awards table: "{(}|\n!Year!!Nominee / work!!Award!!Result"
  Election box begin, Election box begin no change, Election box begin no party, Election box begin no party no change:
    "{(}|\n|+{title}\n!Party!!Candidate!!Votes!!%"
  Election box candidate with party link, Election box winning candidate with party link, Election box candidate, Election box winning candidate, Election box candidate with party link no change, Election box winning candidate with party link no change, Election box candidate no change:
    "|-\n|{party}\n|{candidate}\n|{votes}\n|{percentage}"
  Election box majority, Election box majority no change: "|-\n|\n|Majority\n|{votes}\n|{percentage}"
  Election box turnout, Election box turnout no change: "|-\n|\n|Turnout\n|{votes}\n|{percentage}"
  Election box total, Election box total no change: "|-\n|\n|Total votes\n|{votes}\n|{percentage}"
  End, Election box end: "|{)}"
  Single chart, Singlechart, Album chart, Albumchart: "!{1}\n|{2}"

pictures:
  Increase, Gain, Profit, Up, IncreasePositive, IncreaseNegative, IncreaseNeutral, Increaseneutral, Increasenegative, Positive increase, Negative increase: ▲
  Decrease, Loss, Down, DecreaseNegative, DecreasePositive, DecreaseNeutral, Decreasepositive, Positive decrease, Negative decrease: ▼
  Steady, Nochange, No change, Same position: ▬
  Tick, Check mark, Checked, Aye, Y, Y&, Yeac: ✓
  Cross, X mark, Xmark, Nay, N, N&: ✗
  Multiple image, Multiple images, Multi image, Image array: "{@images.numbered;image;caption;{footer}}"
  Photomontage, Photo montage: "{@images.montage;{text}}"
  Wide image, Tall image: "{@images.image;{1|image};{3|caption}}"
  Gallery, Image gallery: "{@images.gallery}"
  Panorama, CSS image crop, Css image crop, Annotated image, Annotated image 4: "{@images.image;{image|Image};{caption|Description}}"
  Double image: "{@images.image;{2};{6}}{@images.image;{4};{7}}"

families:
  "Lang-([a-z]{2,3}(?:-(?!stub)[A-Za-z]{2,6})?)":
    "{@languages.glosses;, ;\
    {if}{?label=none}{else}{label}: {else}{@languages.link;$1}: {end};{@languages.foreign;{1|text}};\
    {if}{?label=none}{else}romanized: {end};{?@languages.non_latin;{1|text}}<i>{translit|2}</i>;\
    {if}{?label=none}{else}[[Literal translation|lit.]]\u2009{end};{if}{(nothing)}'{(nothing)}{lit|translation|3}{(nothing)}'{(nothing)}{else}{?@languages.non_latin;{1|text}}{else}{(nothing)}'{(nothing)}{2}{(nothing)}'{(nothing)}{end}}"
  "IPA-([a-z]{2,3})":
    "{if}{?2=lang}{@languages.name;$1}: {else}{?2=pron}pronounced {else}{?2=local}locally {else}{?2=ipa}IPA: \
    {else}{?@text.given;2}{else}{@languages.name;$1} pronunciation: {end}{@pronunciation.transcription;{1}}"
  "([A-Z][a-z]) icon": "(in {@languages.name;$1})"
  "Script/([A-Za-z ]+)": "{~1}"
  "(HMS|USS|HMAS|HMCS|HMNZS|HMT|HMY|SS|MV|MS|RMS|SMS|USNS|USCGC|USAT|RFA|INS|PS|RV|HNLMS|HSwMS|HNoMS|HDMS|ARA|ORP|BRP|JS|TCG|SAS)":
    "{@links.ship;$1;{1};{2};{3}}"
  "(?P<country>[A-Z]{3})": "{@links.link;{@countries.name;$1};{name}}"
