- name: a table's rows, with what the definition computes
  pages:
    "Template:Infobox town": |
      {| class="infobox"
      ! colspan=2 | {{PAGENAME}}
      |-
      | colspan=2 | [[File:{{{image}}}|200px]]<br>A view: the harbour
      |-
      | '''Area:''' || {{{area}}} km<sup>2</sup>
      |-
      ! Mayor
      | {{{mayor|}}}
      |-
      ! colspan=2 | People
      |-
      ! Density
      | {{#expr: {{{people}}} / {{{area}}} }}
      |- style="display:none"
      ! Hidden
      | {{{people}}}
      |}
  wikitext: "{{Infobox town|image=A.jpg|area=4|people=100|unused=x}}A town."
  facts: ["Area: 4 km²", "People > Density: 25"]
  infoboxes: [{image: A.jpg, area: "4", people: "100", unused: x}]
  images: [A.jpg]
  text: A town.
- name: rows with bullets belong to the row or header above
  wikitext: |
    {| class="infobox"
    |+ Town
    |-
    ! colspan=2 | Area
    |-
    ! • Land
    | 3
    |-
    ! Time zone
    | UTC
    |-
    | - || Summer || UTC+1
    |}
  facts: ["Area > Land: 3", "Time zone: UTC", "Time zone > Summer: UTC+1"]
- name: a wide row may hold its own label, or be named by its header
  wikitext: |
    {| class="infobox"
    ! colspan=2 | Wolf<br>Range: Recent
    |-
    | colspan=2 | [[Motto|The motto]]: Onward
    |-
    ! colspan=2 | Binomial name
    |-
    | colspan=2 | '''''Canis lupus'''''
    |-
    ! colspan=2 | Mayor
    |-
    | colspan=2 | '''In office'''<br>1990–1994
    |}
  facts: ["Range: Recent", "The motto: Onward", "Binomial name > : Canis lupus", "Mayor > In office: 1990–1994"]
- name: labels over their values, a label that spans rows, and two sides
  wikitext: |
    {| class="infobox"
    ! Before !! After
    |-
    | Ann || Bo
    |-
    ! rowspan=2 | Seats
    | North
    |-
    | South
    |-
    ! colspan=2 | Sides
    |-
    | style="width:50%" | Rome
    | Carthage
    |}
  facts: ["Before: Ann", "After: Bo", "Seats: North", "Seats: South", "Sides > : Rome", "Sides > : Carthage"]
- name: nested lists keep every member
  wikitext: "{{Infobox war|battles=\n* North\n** [[Ebb]], 1901\n** Flow<br>(twice)\n* South}}"
  facts: ["battles: North; Ebb, 1901; Flow (twice); South"]
- name: a box of divs
  pages:
    "Template:Box": >-
      <div class="infobox"><div class="top">{{{name}}}</div>
      <div class="row"><div class="key">Age</div><div class="cell">{{{age}}}</div></div>
      <div class="head">Family</div>
      <div class="row"><span class="key">Kin</span><div class="cell"><div>Bo</div><div>Cy</div></div></div>
      <dl><dt>Home</dt><dd>Ayr</dd></dl></div>
  wikitext: "{{Box|name=Ada|age=9}}"
  facts: ["Age: 9", "Family > Kin: Bo; Cy", "Family > Home: Ayr"]
- name: a grid of divs on the page
  wikitext: <div class=infobox><div class=a>Age</div><div class=b>9</div><div class=a>Home</div><div class=b>Ayr</div></div>Ada.
  facts: ["Age: 9", "Home: Ayr"]
  text: Ada.
- name: tables in a div, under their captions
  wikitext: |
    <div class="infobox_v3"><div>Ada</div>
    <table><caption>Life</caption><tr><th>Age</th><td>9</td></tr></table></div>
  facts: ["Life > Age: 9"]
- name: a portable infobox
  pages:
    "Template:Hero": |
      <infobox><title source="name"/><image source="image"><caption source="caption"/></image>
      <group><header>Body</header>
      <data source="height"><label>Height</label><format>{{{height}}} cm</format></data>
      <data source="eyes"><label>Eyes</label></data></group>
      <data source="home"><label>[[Home]]</label><default>Unknown</default></data></infobox>
  wikitext: "{{Hero|name=Ada|height=120|image=A.png}}"
  facts: ["Body > Height: 120 cm", "Home: Unknown"]
- name: rows that other templates write into an argument
  pages:
    "Template:Chembox": "{| class=infobox\n! colspan=2 | Salt\n|-\n{{{Section1}}}\n|}"
    "Template:Properties": "|-\n! colspan=2 | Properties\n|-\n| Melting point || {{{melts}}} °C\n|-\n| Colour || White"
  wikitext: "{{Chembox|Section1={{Properties|melts=801}}}}"
  facts: ["Properties > Melting point: 801 °C", "Properties > Colour: White"]
  infoboxes: [{Section1: "Melting point: 801 °C, Colour: White"}]
- name: a medal is named by its icon, with no definition too
  pages: {"Template:Gold": "|-\n| [[File:Gold.svg|16px|alt=Gold medal]] || {{{1}}} || {{{2}}}"}
  wikitext: "{{Infobox athlete|sport=Running|medals={{Gold|2008 Beijing|100 m}}}}"
  facts: ["sport: Running", "Gold medal: 2008 Beijing; 100 m"]
- name: an embedded box joins the outer one, which comes first
  pages:
    "Template:Infobox person": "{| class=infobox\n|+ {{{name}}}\n|-\n! Born\n| {{{born}}}\n|-\n{{{module}}}{{{module}}}\n|}"
    "Template:Infobox soldier": "'''Service'''<tr><th>Rank</th><td>{{{rank}}}</td></tr>"
  wikitext: "{{Infobox person|name=Ann|module={{Infobox soldier|rank=Major}}|born=1900}}"
  facts: ["Born: 1900", "Service > Rank: Major"]
  infoboxes: [{name: Ann, born: "1900"}, {rank: Major}]
- name: templates that open, fill and close one box
  pages:
    "Template:Infobox ship begin": "{| class=infobox\n! Name\n| {{{name}}}"
    "Template:Infobox ship career": "|-\n! Launched\n| {{{launched}}}"
  wikitext: "{{Infobox ship begin|name=Ebb}}\n{{Infobox ship career|launched=1900}}\n|}\nA ship."
  profile: document
  markdown: "|  |  |\n| --- | --- |\n| Name | Ebb |\n| Launched | 1900 |\n\nA ship."
- name: parameters are paired, given units, and rid of pictures
  wikitext: >-
    {{Infobox settlement|name=Ayr|image_flag=Flag.svg|flag_size=125px|flag_alt=Red|coa_pic=A.png|coa_wide=yes
    |leader_name1=Ann|leader_title1=Mayor|leader_title2=Clerk|leader_name2=|parts_type=Wards|parts=9
    |government_type=Council|area_total_km2=12.5|crew_size=3|colour=#ff0000}}
  facts: ["Mayor: Ann", "Wards: 9", "government type: Council", "area total: 12.5 km²", "crew size: 3"]
- name: a definition that fails leaves the parameters
  pages: {"Template:Infobox town": "{{#invoke:Town|box}}", "Module:Town": "error('broken')"}
  wikitext: "{{Infobox town|river=Nile}}"
  facts: ["river: Nile"]
  gaps: [["#invoke:Town", lua, ""]]
- name: a parameter's name is text
  wikitext: "{{Infobox town|{{gone}}[[river]]=Nile}}"
  facts: ["river: Nile"]
- name: names of columns head their rows
  wikitext: "{| class=infobox\n|+ People\n! Land !! Count\n|-\n| Peru || 1\n|-\n| Fiji || 2\n|}"
  facts: ["Land / Count > Peru: 1", "Land / Count > Fiji: 2"]
- name: a base infobox that the dump lacks is drawn, and a missing helper is no box
  pages: {"Template:Infobox town": "{{Infobox|above={{Infobox town/name}}|label1=River|data1={{{river}}}}}"}
  wikitext: "{{Infobox town|river=Nile}}"
  facts: ["River: Nile"]
  infoboxes: [{river: Nile}]
- name: a value that is a gap is no fact
  pages: {"Template:Infobox town": "{| class=infobox\n! People\n| {{#property:P1082}} in all\n|-\n! River\n| Nile\n|}"}
  wikitext: "{{Infobox town|a=b}}"
  facts: ["River: Nile"]
  gaps: [["#property", wikidata, "⟦gap: wikidata⟧ in all"]]
- name: the document shows the box where it stood, with its citations
  wikitext: |
    Lead.
    {{Infobox lake|name=Ebb|caption=A view<ref>{{cite book|last=Ames|year=1990|title=Tides}}</ref>
    |header1=Size|depth=[[Metre|40 m]]<ref>{{cite book|last=Ito|year=2001|title=Lakes}}</ref>}}
    After.
  profile: document
  markdown: |
    Lead.

    Ebb

    |  |  |
    | --- | --- |
    | Size |  |
    | depth | [40 m](Metre)[@ito__2001__lakes] |

    [@ames__1990__tides]

    After.
- name: a pair of parameters with no number
  wikitext: "{{Infobox settlement|established_title=Founded|established_date=1801}}"
  facts: ["Founded: 1801"]
