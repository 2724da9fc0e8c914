- name: cells are verbatim
  wikitext: "{| class=\"wikitable\"\n|+ Cap\n! A !! B\n|-\n| align=right | 007 || 1,50\n|-\n| [[x|y]] || a&#124;b\n|}\nText."
  markdown: "Cap\n\n| A | B |\n| --- | --- |\n| 007 | 1,50 |\n| y | a\\|b |\n\nText."
  text: Text.
- name: spans are filled and headers joined
  wikitext: "{|\n! rowspan=2 | A !! colspan=\"2\" | B\n|-\n! C !! D\n|-\n| rowspan=2 | [[1]] || 2 || rowspan=2 | 3\n|-\n| 4\n|}"
  markdown: "| A | B / C | B / D |\n| --- | --- | --- |\n| 1 | 2 | 3 |\n| 1 | 4 | 3 |"
  links: ["1"]
- name: a span makes no column of its own
  wikitext: "{|\n! A !! B\n|-\n| c || colspan=99 | d\n|}"
  markdown: "| A | B |\n| --- | --- |\n| c | d |"
- name: a long row loses no cell
  wikitext: "{|\n! A\n|-\n| b || c\n|}"
  markdown: "| A |  |\n| --- | --- |\n| b | c |"
- name: no header
  wikitext: "{|\n| a || b\n|}"
  markdown: "|  |  |\n| --- | --- |\n| a | b |"
- name: HTML
  wikitext: "<table><caption>C</caption><tr><th>A<th>B<tr><td>1</td><td style=\"display:none\">x</td><td>2</table>"
  markdown: "C\n\n| A | B |\n| --- | --- |\n| 1 | 2 |"
- name: blocks and a table in cells
  wikitext: "{|\n! A !! B\n|-\n|\n* a\n* b\n|\n{|\n| c || d\n|-\n| e\n|}\n|}"
  markdown: "| A | B |\n| --- | --- |\n| a<br>b | c \\| d<br>e |"
- name: rows made by a template
  pages: {"Template:Row": "|-\n| {{{1}}} || {{{2}}}"}
  wikitext: "{|\n! A !! B\n{{row|1|2}}\n|}"
  markdown: "| A | B |\n| --- | --- |\n| 1 | 2 |"
- name: pipes in math
  wikitext: "{|\n! A\n|-\n| <math>|x|</math>\n|}"
  markdown: "| A |\n| --- |\n| $\\vert{}x\\vert{}$ |"
- {name: a table that only sets columns, wikitext: "{|\n|\n* a\n|\n* b\n|}", text: "a\nb"}
- name: a table that never ends keeps the article
  wikitext: "{|\n! A\n|-\n| b\n{{gone}}\n\n==C==\nd"
  markdown: "| A |\n| --- |\n| b |\n\n## C\n\nd"
- name: a table that a missing template opened
  wikitext: "{{gone}}\n|-\n| a || b\n|}\nc"
  markdown: "|  |  |\n| --- | --- |\n| a | b |\n\nc"
- {name: table marks outside a table are text, wikitext: "| a\n|}", text: "| a |}"}
- name: an infobox written as a table
  wikitext: "{| class=\"infobox\"\n! Born\n| [[1900]]\n|}\na"
  infoboxes: [{Born: "1900"}]
  markdown: a
- {name: a navbox written as a table, wikitext: "{| class=\"navbox\"\n| [[A]] || b\n|}", markdown: "", links: [A]}

- name: a table of labels and values stays a table when one cell holds another
  wikitext: |
    {| align=right
    | colspan=2 |
    {|
    | Flag || Arms
    |}
    |-
    | Capital || Riga
    |-
    | Area || 64,589 km²
    |-
    | Anthem || None
    |}
    Latvia is a country.
  text: Latvia is a country.

- name: a row of one cell names a group, once
  wikitext: "{|\n! A !! B !! C\n|-\n| colspan=3 | Not held\n|-\n| 1 || 2 || 3\n|}"
  markdown: "| A | B | C |\n| --- | --- | --- |\n| Not held |  |  |\n| 1 | 2 | 3 |"
- name: a cell beside one from above is no group
  wikitext: "{|\n! A !! B !! C\n|-\n| rowspan=2 | 1 || 2 || 3\n|-\n| colspan=2 | x\n|}"
  markdown: "| A | B | C |\n| --- | --- | --- |\n| 1 | 2 | 3 |\n| 1 | x | x |"
- name: a row of one cell over the header is the caption
  wikitext: "{|\n! colspan=2 | Results\n|-\n! A !! B\n|-\n| 1 || 2\n|}"
  markdown: "Results\n\n| A | B |\n| --- | --- |\n| 1 | 2 |"
- name: a first row in bold is the header
  wikitext: "{|\n| || '''A''' || <b>B</b>:\n|-\n| x || 1 || 2\n|}"
  markdown: "|  | A | B: |\n| --- | --- | --- |\n| x | 1 | 2 |"
- name: a bold label is no header
  wikitext: "{|\n| '''A''' || 1\n|-\n| '''B''' || 2\n|}"
  markdown: "|  |  |\n| --- | --- |\n| **A** | 1 |\n| **B** | 2 |"
- name: a column with no text goes, and a named one stays
  wikitext: "{|\n! colspan=2 | Party !! !! Photo\n|-\n| bgcolor=red | || Reds || [[File:A.png|20px]] ||\n|}"
  markdown: "| Party | Photo |\n| --- | --- |\n| Reds |  |"
- name: a column of references leaves them in its row
  wikitext: "{|\n! A !!\n|-\n| 1 || <ref>{{cite book|last=Ito|year=2001|title=Lakes}}</ref>\n|}"
  profile: document
  markdown: "| A |\n| --- |\n| 1[@ito__2001__lakes] |"
- name: a line break never ends a cell
  wikitext: "{|\n! A\n|-\n| <ref>x</ref><br>a<br><ref>y</ref><br>b<br><ref>z</ref>\n|}"
  markdown: "| A |\n| --- |\n| a<br>b |"
- name: a legend's words stand for a row's colour and a cell's
  wikitext: |
    {{legend|#FE8|Winner}}
    ==Years==
    {|
    ! Year !! Film !! Prize
    |- style="background:#ffee88"
    | 1950 || Alpha ||
    |-
    | 1951 || Beta || bgcolor="FFEE88" |
    |-
    | 1952 || style="background:red" | Gamma || style="background-color: #fe8" | Joint winner
    |}
  markdown: |
    Winner

    ## Years

    | Year | Film | Prize |
    | --- | --- | --- |
    | 1950 | Alpha (Winner) |  |
    | 1951 | Beta | Winner |
    | 1952 | Gamma | Joint winner |
- name: a legend may be a table, and may follow
  wikitext: "{|\n! A\n|-\n| bgcolor=gold | 1\n|}\n{|\n| bgcolor=gold | † || Record\n|}"
  markdown: "| A |\n| --- |\n| 1 (Record) |\n\n|  |  |\n| --- | --- |\n| † | Record |"
- name: a map's legend explains no table
  wikitext: "[[File:Map.png|thumb|{{legend|red|Forest}}]]\n{|\n! A\n|-\n| bgcolor=red | 1\n|}"
  markdown: "| A |\n| --- |\n| 1 |"
