# Chinese Wikipedia's templates. docs/languages.md explains the notation.
templates:
  Le, Ilh: "{@links.link;{1};{3|d}}"
  Tsl, Translink: "{@links.link;{3|2};{4}}"
  Lj: "{1}"
  Langx: "{@languages.link;{1}}：{2}"
  Bd, BD: "{if}{1}{end}{if}{2}{end}—{if}{3}{end}{if}{4}{end}"
  Birth date, Death date, Start date, End date: "{@dates.date;{1};{2};{3}}"
  Birth date and age: "{@dates.date;{1};{2};{3}}{if}（{@dates.years;{1};{2};{3}}歲）{end}"
  Death date and age: "{@dates.date;{1};{2};{3}}{if}（{@dates.years;{4};{5};{6};{1};{2};{3}}歲）{end}"
  Main, 主条目, 主條目: "{@hatnotes.hatnote;主条目：{@hatnotes.pages}}"
  See also, Seealso, 参见, 參見: "{@hatnotes.hatnote;参见：{@hatnotes.pages}}"
  Otheruses, About: "{@hatnotes.hatnote;{if}此条目介绍的是{subject|1}。{end}{@hatnotes.uses;1;}}"
  Webarchive: "{if}[{url} {title=页面存档备份}]，存于[[互联网档案馆]]{end}"
  Wayback: "{if}（[https://web.archive.org/web/{date=*}/{url} 页面存档备份]，存于[[互联网档案馆]]）{end}"

families:
  "Lang-([a-z]{2,3})": "{@languages.link;$1}：{1}"
  "Link-([a-z]{2,3})": "{@links.link;{1};{3}}"
  "([A-Z][a-z]) icon": "（{@languages.name;$1}）"
