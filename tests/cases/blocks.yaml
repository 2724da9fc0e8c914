- {name: paragraphs, wikitext: "a\nb\n\n\nc\n----\nd", text: "a b\n\nc\n\nd"}
- {name: headings, wikitext: "==A==\na\n=== B ===  \nb\n==C=\nc", markdown: "## A\n\na\n\n### B\n\nb\n\n# \\=C\n\nc"}
- {name: an HTML heading, wikitext: "<h3>A</h3>b", markdown: "### A\n\nb"}
- {name: a heading over nothing, wikitext: "a\n==B==\n==C==\n===D===\nd", text: "a\n\nC\n\nD\n\nd"}
- name: closing sections
  wikitext: "a\n==See also==\n*[[B]]\n===More===\nc\n==Legacy==\nd"
  markdown: "a\n\n## Legacy\n\nd"
  text: "a\n\nLegacy\n\nd"
- name: nested lists
  wikitext: "#a\n#*b\n#*c\n#d\n#:e\n*f"
  markdown: "1. a\n   - b\n   - c\n2. d\n\n   e\n\n- f"
  text: "a\nb\nc\nd\ne\nf"
- {name: HTML lists, wikitext: "<ol><li>a<ul><li>b</ul><li>c</ol>", markdown: "1. a\n   - b\n2. c"}
- {name: a definition list, wikitext: ";[[Help:A]]: b: c\n:d", markdown: "**Help:A**\n\nb: c\n\nd", text: "Help:A\nb: c\nd"}
- {name: indented text, wikitext: "a\n if ''x'':\n   [[y]]\nb", markdown: "a\n\n```\nif x:\n  y\n```\n\nb"}
- {name: pre, wikitext: "<pre>\n* [[a]] &lt;\n```</pre>", markdown: "````\n* [[a]] <\n```\n````"}
- name: highlighted code
  wikitext: "a<syntaxhighlight lang=\"Python\">\nif a &lt; b:\n    {{c}}\n</syntaxhighlight>b"
  markdown: "a\n\n```python\nif a &lt; b:\n    {{c}}\n```\n\nb"
- {name: a quotation, wikitext: "<blockquote>\n a\n\nb\n*c\n</blockquote>d", markdown: "> a\n>\n> b\n>\n> - c\n\nd"}
- {name: a poem, wikitext: "<poem>\nOne\n  ''two''\n\nthree\n</poem>", text: "One\ntwo\n\nthree"}
- {name: an indented formula, wikitext: "a\n:<math>x^2</math>\nb", markdown: "a\n\n$$x^2$$\n\nb", text: "a\n\n$x^2$\n\nb"}
- name: a hatnote
  profile: document
  wikitext: '<div class="hatnote">See [[B]].</div>a'
  markdown: "*See [B](B).*\n\na"
  text: a
- name: citations and notes stand where their refs stood
  profile: document
  wikitext: "A.<ref>{{cite book|last=Ash|year=1990|title=Oaks|page=3}}</ref><ref>{{cite book|last=Elm|year=1991|title=Yews}}</ref> B.{{efn|A ''note''.}}"
  markdown: "A.[@ash__1990__oaks, p. 3; @elm__1991__yews] B.[^1]\n\n[^1]: A *note*."
  text: A. B.
- name: infobox values
  wikitext: "{{Infobox town|code=01208|rank=#1|mayor=[[A|Ann]]<br>Bo|twins=\n*C\n*D|blank=|image=E f.jpg}}\nText."
  infoboxes: [{code: "01208", rank: "#1", mayor: "Ann, Bo", twins: "C, D", image: E f.jpg}]
  images: [E f.jpg]
  text: Text.
- {name: a list indented with colons, wikitext: "* a\n:* b\n:* c\n::# d\n* e", markdown: "- a\n  - b\n  - c\n    1. d\n- e"}
- {name: a colon keeps the count, wikitext: "# a\n:* b\n# c", markdown: "1. a\n   - b\n2. c"}
- {name: an indented list under prose, wikitext: "a\n:* b\n:* c", markdown: "a\n\n- b\n- c"}
