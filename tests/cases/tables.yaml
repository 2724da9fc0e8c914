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
