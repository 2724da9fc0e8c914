# Russian Wikipedia's templates. docs/languages.md explains the notation.
templates:
  S, Разрядка, Razr, Comment: "{~1}"
  Число, Num, Ч: "{@numbers.written_locally;{1}}{if}\_{2}{end}"
  Дробь, Дробь2: "{@numbers.fraction;{1};{2};{3}}"
  Ударение, Удар: "\u0301"
  "-, ---": "\_— "
  Langi: "<i>{2}</i>"
  Нп1, Нп2, Нп3, Нп4, Нп5, Iw, Не переведено, Не переведено 3, Не переведено 5: "{@links.link;{1|надо};{2|текст}}"
  ДатаРождения, ДатаСмерти, Дата, ДР, ДС: "{@dates.day_first;{1};{2};{3}}"
  Цитата: "{@text.quotation;{1|текст};— {@lists.join;, ;{автор|2};{источник}}}"
  Начало цитаты: <blockquote>
  Конец цитаты: "{if}<p>— {источник|1}</p>{end}</blockquote>"
  Main, Основная статья: "{@hatnotes.hatnote;{if}{?2}Основные статьи{else}Основная статья{end}: {@hatnotes.pages}}"
  См. также, Also, See also: "{@hatnotes.hatnote;См. также: {@hatnotes.pages}}"
  Другие значения, Значения:
    "{@hatnotes.hatnote;У этого термина существуют и другие значения, см. {if}{@hatnotes.page;{1}}{else}{@hatnotes.disambiguation_page;}{end}.}"
  Флаг: "{@countries.flag;{@countries.name;{1}}}"
  Флагификация: "{@links.link;{@countries.name;{1}}}"
  Audio: "{2}"
  Год: "[[{1} год|{1}{if} {2}{else} год{end}]]"
  Нихонго, Nihongo: "{1}{@text.extended; (яп. {@lists.join; ;{2};<i>{3}</i>};, {4};)}"
  Wayback: "{@text.extended;[https://web.archive.org/web/{date=*}/{url} Архивная копия]; от {@dates.date;{date}}; на [[Wayback Machine]]}"
  США: "[[США]]"

families:
  "Lang-([a-z]{2,3})": "{@languages.link;$1}\_{@languages.foreign;{1}}"
  "Lang-([a-z]{2,3})2": "{@languages.foreign;{1}}"
  "Ref-([a-z]{2,3})": "({@languages.link;$1;link=no})"
  "Флаг (\\w+)": "{(hole)}"
  "(?P<country>[А-Я][\\w -]{2,40})": "{@links.link;$1}"
