- name: tabs
  wikitext: "Ann sails.\n<tabber>\nAnime=She is [[tall]].\n|-|\nManga =\n* {{nowrap|short}}\n* a=b\n</tabber>\nEnd."
  markdown: "Ann sails.\n\n**Anime**\n\nShe is tall.\n\n**Manga**\n\n- short\n- a=b\n\nEnd."
  links: [Tall]
- {name: tabs that open with a joint, wikitext: "{{#tag:tabber|{{!}}-{{!}}One=a {{!}}-{{!}}Two=b}}", text: "One\n\na\n\nTwo\n\nb"}
- {name: tabs from other pages, pages: {Ann/Anime: She is tall.}, wikitext: "<tabbertransclude>\nAnn/Anime|Anime\n</tabbertransclude>", text: "Anime\n\nShe is tall."}
- {name: tabs as elements, wikitext: '<tabs><tab name="One">a</tab><tab name="Two">b</tab></tabs>', text: "One\n\na\n\nTwo\n\nb"}
- name: text marked for translation
  wikitext: "<languages/>\n<translate>\n== Use == <!--T:1-->\n\n<!--T:2-->\nSee <tvar name=1>[[Tea]]</tvar> and <tvar|2>more</>.\n</translate>\n* <translate><!--T:3--> One</translate>"
  markdown: "## Use\n\nSee Tea and more.\n\n- One"
- {name: a widget shows nothing, wikitext: "a <dpl>category=B</dpl> <rss>https://a.example</rss> c", text: a c, urls: []}
- name: scans that the dump lacks
  wikitext: '<pages index="Book.djvu" from=1 to=999999 />'
  text: ""
  gaps: [["<pages>", missing, ""]]
- name: an unknown extension's tags go and their content stays
  wikitext: 'a <spoiler kind="x">[[b]]</spoiler> c<widget id=1 />

  <panel>

  d

  </panel>'
  text: "a b c\n\nd"
- name: what an editor typed stays
  wikitext: '<boo>a</boo> <code><note to="b">c</note></code> <a href="d">e</a>'
  text: '<boo>a</boo> <note to="b">c</note> <a href="d">e</a>'
