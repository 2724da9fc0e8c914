- name: hatnotes are links of the document and no part of the text
  title: Otter
  wikitext: "{{about|the animal|the ship|HMS Otter|and|USS Otter}}\n{{main|Mustelid#Diet|l2=fish|Fish}}\n{{redirect|Lutra}}\nIt swims."
  text: It swims.
  links: [HMS Otter, USS Otter, Mustelid, Fish, Lutra (disambiguation)]

- name: a hatnote's sentence
  title: Otter
  profile: document
  wikitext: "{{about|the animal}}"
  markdown: "*This article is about the animal. For other uses, see [Otter (disambiguation)](<Otter (disambiguation)>).*"

- name: flags, teams, ships and language labels link as the real templates do
  wikitext: "{{flagicon|PER}} {{fbu|20|CHI}} {{HMS|Otter|S15|6}} {{lang-sv|utter}} {{convert|1|nmi|km|lk=in}}"
  links: [Peru, Chile national under-20 football team, HMS Otter (S15), Swedish language, Nautical mile]

- name: a short description, which noreplace leaves alone
  wikitext: "{{short description|A ''river'' mammal}}{{short description|Animal|noreplace}}Text."
  description: A river mammal
  text: Text.

- name: a quotation with its source
  wikitext: "She said:\n{{quote|text=Go on.|author=Ana|title=Letters}}\nHe did."
  markdown: "She said:\n\n> Go on.\n>\n> — Ana, Letters\n\nHe did."

- name: foreign text is italic only in Latin script
  wikitext: "{{lang|sv|utter}} {{lang|ru|выдра}} {{lang|sv|Sverige|italic=no}}"
  markdown: "*utter* выдра Sverige"

- name: cell templates and a conversion that fills two cells
  wikitext: "{|\n!A!!km!!mi\n|-\n|{{yes}}||{{convert|8|km|mi|disp=table}}\n|-\n|{{n/a}}||{{ubl|a}}||{{won|Gold}}\n|}"
  markdown: "| A | km | mi |\n| --- | --- | --- |\n| Yes | 8 | 5.0 |\n| — | a | Gold |"

- name: a track listing keeps only the columns in use
  wikitext: "{{track listing|title2=Ebb|length2=2:10|title1=Flow|length1=3:05|writer1=}}"
  markdown: "| No. | Title | Length |\n| --- | --- | --- |\n| 1 | Flow | 3:05 |\n| 2 | Ebb | 2:10 |"

- name: a succession box leaves nothing, however it is closed
  wikitext: "Before.\n{{s-start}}\n|-\n{{s-bef|before=A}}\n|}\n{{s-start}}\n{{s-ttl|title=B}}\n{{end}}\nAfter."
  markdown: "Before.\n\nAfter."

- name: images of a set are recorded
  wikitext: "{{multiple image|image2=File:b.jpg|image1=A.jpg|caption1=One}}Text."
  images: [A.jpg, B.jpg]
  text: Text.

- name: an approximate row yields to the dump and an exact one does not
  pages: {"Template:Inflation": "{{#expr:{{{2}}}*3}}", "Template:Convert": "{{#invoke:Missing|x}}"}
  wikitext: "{{inflation|US|5|1950}} for {{convert|5|acre}}"
  text: 15 for 5 acres (2.0 ha)

- name: a common name yields to the dump in a language that has not confirmed it
  language: de
  pages: {"Vorlage:Sub": "U-Boot {{{1}}}"}
  wikitext: "{{sub|9}}"
  text: U-Boot 9

- name: one name, two meanings
  language: ru
  wikitext: "{{s|XV век}}"
  markdown: XV век

- name: three letters that are no country are not a flag
  wikitext: "A ({{ZZZ}}) b ({{PER}})."
  text: A b (Peru).

- name: stub and disambiguation templates by language
  language: pt
  wikitext: "Texto.{{esboço-geografia}}{{desambiguação}}"
  stub: true
  disambiguation: true

- name: a name that only ends like a disambiguation template
  wikitext: "{{italic disambiguation}}Text."
  disambiguation: false

- name: closing sections and an operator's namespace alias
  language: pt
  wikitext: "Veja [[WP:Estilo|isto]].\n== Ligações externas ==\n* Fora"
  markdown: Veja isto.
  links: ["Wikipedia:Estilo"]

- name: episodes keep their columns where a value is blank
  wikitext: |
    {{episode table|overall=|title=|director=|airdate=|episodes=
    {{episode list|EpisodeNumber=1|Title=Ebb|DirectedBy=|OriginalAirDate={{n/a}}}}
    {{episode list|EpisodeNumber=2|Title=Flow|DirectedBy=Ames|OriginalAirDate=1990}}}}
  markdown: |
    | No. | Title | Directed by | Original release date |
    | --- | --- | --- | --- |
    | 1 | "Ebb" |  | — |
    | 2 | "Flow" | Ames | 1990 |

- name: a regional form of English has English's units
  language: en-gb
  wikitext: "It is {{convert|1000|m}} high."
  text: It is 1,000 metres (3,300 ft) high.

- name: and so has Simple English
  language: simple
  wikitext: "{{as of|2020}}, it is {{convert|1000|m}} high."
  text: As of 2020, it is 1,000 metres (3,300 ft) high.
