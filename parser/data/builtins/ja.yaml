# Japanese Wikipedia's templates. docs/languages.md explains the notation.
templates:
  仮リンク, Ill2: "{@links.link;{1};{label}}"
  読み仮名, 読み仮名 ruby不使用: "{1}（{@lists.join;、;{2};{3}}）"
  ルビ: "{1}（{2}）"
  要出典, 要出典範囲, 要検証, 誰範囲, いつ範囲, 独自研究範囲: "{if}{1}{else}{(hole)}{end}"
  生年月日と年齢: "{@dates.date;{1};{2};{3}}{if}{?4}{else}（{@dates.years;{1};{2};{3}}歳）{end}"
  死亡年月日と没年齢: "{@dates.date;{4};{5};{6}}{if}（{@dates.years;{1};{2};{3};{4};{5};{6}}歳没）{end}"
  Start date, End date, Birth date, Death date: "{@dates.date;{1};{2};{3}}"
  Refnest: "{@text.note;{1};{name};{group}}"
  Main: "{@hatnotes.hatnote;詳細は「{@hatnotes.pages;」および「}」を参照}"
  See also, Seealso: "{@hatnotes.hatnote;「{@hatnotes.pages;」および「}」も参照}"
  Otheruses: "{@hatnotes.hatnote;{if}この項目では、{1}について説明しています。{end}{@hatnotes.uses;1;}}"
  Redirect: "{@hatnotes.hatnote;「{1}」はこの項目へ転送されています。{@hatnotes.uses;1;{1}}}"
  Enlink: "{(hole)}"
  IPA: "{@pronunciation.transcription;{1}}"
  Webarchive: "{@text.extended;[{url} {title=アーカイブ}]; {date}; - [[ウェイバックマシン]]}"

families:
  "Lang-([a-z]{2,3})": "{@languages.link;$1}: {1}"
  "Lang-([a-z]{2,3})-short":
    "{@text.lookup;{@languages.name;$1};英語:英;ドイツ語:独;フランス語:仏;ロシア語:露;イタリア語:伊;スペイン語:西;ラテン語:羅;\
    中国語:中;オランダ語:蘭;ポルトガル語:葡;ギリシア語:希;朝鮮語:朝}: {1}"
  "([A-Z][a-z]) icon": "（{@languages.name;$1}）"
