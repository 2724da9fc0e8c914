- name: targets are normalised
  wikitext: "[[coffee_bean]] [[ C++ |it]] [[a%20b#Top]] [[help:x]] [[:category:Y]] [[AT&amp;T]]"
  text: "coffee_bean it a b#Top help:x category:Y AT&T"
  links: [Coffee bean, C++, A b, "Help:X", "Category:Y", AT&T]
- {name: a trail joins the label, profile: document, wikitext: "[[bean]]s.", markdown: "[beans](Bean)."}
- {name: a Russian trail, language: ru, profile: document, wikitext: "[[кот]]ы", markdown: "[коты](Кот)"}
- {name: an Arabic prefix, language: ar, profile: document, wikitext: "و[[قمر]]", markdown: "[وقمر](قمر)"}
- {name: the pipe trick, wikitext: "[[Paris (band)|]] [[Help:Links|]] [[Salem, Oregon|]]", text: Paris Links Salem}
- name: destinations
  profile: document
  wikitext: "[[Green tea#In Japan|a]] [[Java (island)|b]] [[#Top|c]]"
  markdown: "[a](Green_tea#In_Japan) [b](<Java (island)>) [c](#Top)"
  links: [Green tea, Java (island)]
- {name: a title is never an address, profile: document, wikitext: "[[javascript:x|a]]", markdown: "[a](./Javascript:x)"}
- {name: an exclamation makes no image, profile: document, wikitext: "Hi![[A]]", markdown: "Hi\\![A](A)"}
- {name: an illegal title is text, wikitext: "[[a{b]] [[]]", text: "[[a{b]] [[]]", links: []}
- {name: links do not nest, wikitext: "[[a|b [[c]] d]]", text: "[[a|b c d]]", links: [C]}
- {name: other wikis, wikitext: "[[wikt:bean|a]] [[:fr:Haricot]] [[de:Bohne]].", text: "a fr:Haricot.", links: []}
- {name: a colon in a title, wikitext: "[[Tron: Legacy]]", links: ["Tron: Legacy"]}
- {name: categories, wikitext: "a [[category:b_c|key]]\n[[Category:B c]]", text: a, categories: [B c]}
- name: a caption with links
  profile: document
  wikitext: "[[Image:a b.jpg|thumb|upright=1.2|alt=Alt|A [[cat|''cat'']] at [http://a.example home]]]"
  markdown: "![A [*cat*](Cat) at [home](http://a.example)](./File:A_b.jpg)"
  images: [A b.jpg]
  links: [Cat]
- {name: an image does not cut its sentence, wikitext: "Cats [[File:A.jpg|thumb|Cat]] sit.", text: Cats sit., markdown: Cats sit.}
- {name: an icon is no block, profile: document, wikitext: "[[File:A.svg|20px|Flag]] Peru", markdown: Peru, images: [A.svg]}
- name: localised options
  language: de
  profile: document
  wikitext: "[[Bild:A.jpg|Ein Turm|mini|hochkant|links]]"
  markdown: "![Ein Turm](./File:A.jpg)"
- name: a gallery
  profile: document
  wikitext: "<gallery>\nFile:A.jpg\nc.png|One [[b|B]]\n</gallery>"
  markdown: "![](./File:A.jpg)\n\n![One [B](B)](./File:C.png)"
  images: [A.jpg, C.png]
- name: external links
  wikitext: "[https://a.example/x?y=1&amp;z ''A'' site] [//b.example] and (http://c.example/d)."
  text: "A site and (http://c.example/d)."
  urls: ["https://a.example/x?y=1&z", "https://b.example", "http://c.example/d"]
- {name: a bare address keeps its own brackets, wikitext: "http://a.example/b_(c),", urls: ["http://a.example/b_(c)"]}
- {name: a script is no link, profile: document, wikitext: "[javascript:alert(1) a]", markdown: "\\[javascript:alert(1) a\\]", urls: []}
- {name: a redirect, wikitext: "#redirect: [[green_tea#Uses]]", redirect: "Green tea#Uses", text: ""}
- {name: a localised redirect, language: pt, wikitext: "#REDIRECIONAMENTO [[Chá]]", redirect: Chá}
- {name: a no-break space in an address, wikitext: "[//a.example/?t=A&nbsp;B c] http://b.example&nbsp;d", text: "c http://b.example d", urls: ["https://a.example/?t=A%C2%A0B", "http://b.example"]}
- {name: apostrophes in a title are shown, wikitext: "[['''A''']] [[B|''b'']]", markdown: "'''A''' *b*"}
- name: a gallery's caption with a link left open
  wikitext: "Tea.\n<gallery>\nA.jpg|In [[Soria|the province\nB.jpg|A [[map]] of it]] all\n</gallery>"
  text: Tea.
  images: [A.jpg, B.jpg]
  links: [Map]
