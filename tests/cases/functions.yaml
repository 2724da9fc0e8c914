- name: if
  wikitext: "{{#if: x |a|b}}{{#if: |a|b}}{{#IF:x|c=d}}{{#if:|e}}"
  text: abc=d
- name: ifeq compares numbers by value and text exactly
  wikitext: "{{#ifeq:01|1.0|y|n}}{{#ifeq:a|A|y|n}}{{#ifeq:&amp;|&|y|n}}{{#ifeq:|0|y|n}}"
  text: ynyn
- name: switch
  wikitext: >-
    {{#switch:b|a|b|c=1|b=2}} {{#switch:1|01=3}} {{#switch:z|#default=4|a=0}} {{#switch:z|#default=0|5}}
    {{#switch:a|{{lc:A}}=6|a=0}} {{#switch:z|#default|a=7}}
  text: 1 3 4 5 6 7
- name: a failed function leaves no text, and iferror sees it
  wikitext: "a {{#expr:1/0}} {{#iferror:{{#time:Y|nonsense}}|b|c}} {{#iferror:d|e}}"
  text: a b d
- name: ifexist
  pages: {Tea: x}
  wikitext: "{{#ifexist:tea|y|n}}{{#ifexist:Cocoa|y|n}}"
  text: yn
- name: expr and its precedence
  wikitext: "{{#expr:2+3*4^2}} {{#expr:-2^2}} {{#expr:1e3}} {{#expr:-7 mod 3}} {{#expr:not 0 and 2>1}} {{#ifexpr:1-1|y|n}}"
  text: 50 4 1000 -1 1 n
- name: expr prints as PHP does
  wikitext: "{{#expr:1/3}} {{#expr:0.1+0.2}} {{#expr:10^20}} {{#expr:1/10^7}} {{#expr:1.005 round 2}} {{#expr:1250 round -2}}"
  text: 0.33333333333333 0.3 1.0E+20 1.0E-7 1.01 1300
- name: time reads many forms
  wikitext: >-
    {{#time:Y-m-d|3 May 1999}} {{#time:Y-m-d|May 3rd, 1999}} {{#time:Y-m-d|5/3/1999}} {{#time:Y-m-d|May 1999}}
    {{#time:Y-m-d|1999-01-31 +1 month}} {{#time:d H:i|1999-05-03T01:30+02:00}} {{#time:Y|@0}}
  text: 1999-05-03 1999-05-03 1999-05-03 1999-05-01 1999-03-03 02 23:30 1970
- name: time writes words, quoted text and numerals
  wikitext: '{{#time:l, j F "of" xrY \Y|1999-05-03}} {{#time:F|1999-05-03|de}}'
  text: Monday, 3 May of MCMXCIX Y Mai
- name: now is the page's timestamp
  wikitext: "{{CURRENTYEAR}} {{CURRENTMONTHNAME}} {{#time:j|tomorrow}} {{REVISIONDAY}}"
  text: 2001 January 16 15
- name: formatdate
  wikitext: "{{#formatdate:1999-05-03|mdy}}; {{#formatdate:1999-05-03}}"
  text: May 3, 1999; 1999-05-03
- name: case and padding
  wikitext: "{{lc:ÀB}} {{ucfirst:éa}} {{padleft:7|3}} {{padright:x|4|ab}} {{padleft:|2|xyz}}"
  text: àb Éa 007 xaba xy
- name: numbers and plurals
  wikitext: "{{formatnum:1234567.5}} {{formatnum:1,234|R}} {{plural:1|is|are}} {{plural:2|is|are}} {{plural:12|12=dozen|a|b}}"
  text: 1,234,567.5 1234 is are dozen
- name: numbers, plurals and names of another language
  language: ru
  wikitext: "{{#если:x|{{plural:22|а|б|в}}}} {{plural:11|а|б|в}} {{formatnum:0.5}} {{#time:j xg|1999-05-03}} {{НАЗВАНИЕ_СТРАНИЦЫ}}"
  text: б в 0,5 3 мая Test
- name: page names
  title: Help:Tea pots/Lids
  wikitext: "{{PAGENAME}}; {{BASEPAGENAME}}; {{SUBPAGENAME}}; {{FULLPAGENAMEE}}; {{TALKSPACE}}; {{NAMESPACENUMBER}}; {{ns:image}}"
  text: Tea pots/Lids; Tea pots; Lids; Help:Tea_pots/Lids; Help talk; 12; File
- name: an article has no subpages, and its name is no markup
  title: "*AC/DC"
  wikitext: "a {{SUBPAGENAME}}"
  text: a *AC/DC
- name: paths
  wikitext: "{{#titleparts:a/b/c|2}} {{#titleparts:a/b/c|1|-1}} {{#rel2abs:../d|a/b/c}}"
  text: A/b c a/b/d
- name: addresses
  wikitext: "{{urlencode:a é&}} {{urlencode:a b|PATH}} {{anchorencode:a [[b|c]]}} [{{canonicalurl:a b|x=1}} here]"
  text: a+%C3%A9%26 a%20b a_c here
  urls: ["https://en.wikipedia.org/w/index.php?title=A_b&x=1"]
- name: tag builds extension tags and HTML
  wikitext: "{{#tag:math|x^{{#expr:1+1}}}} {{#tag:sup|2}}{{#tag:ref|{{cite book|last=Ames|year=1990|title=Tides}}}}"
  text: $x^2$ ²
  citations: [ames__1990__tides]
- name: string functions
  wikitext: "{{#len:abc}} {{#pos:abc|c}} {{#sub:abcde|1|-1}} {{#replace:a b|<nowiki> </nowiki>|-}} {{#explode:a/b|/|-1}}"
  text: 3 2 bcd a-b b
- name: page variables
  wikitext: "{{#vardefine:n|2}}{{#var:n}} {{#var:m|none}} {{#varexists:n|y|n}}"
  text: 2 none y
- name: Wikidata has nothing, and an unknown function is dropped
  wikitext: "a {{#if:{{#property:P1}}|b|c}} {{#chart:x}} d{{DEFAULTSORT:x}}"
  text: a c d
- name: dates in the language's own format
  wikitext: "{{#timef:2020-03-04|date}}; {{#timef:2020-03-04 05:06}}; {{#timefl:2020-03-04|date|de}}; {{#timef:2020-03-04|pretty|ja}}"
  text: 4 March 2020; 05:06, 4 March 2020; 4. März 2020; 2020年3月4日 (水)
- name: a year with a sign, as Wikidata writes it
  wikitext: "{{#time:j F Y|+1830-10-04T00:00:00Z}}"
  text: 4 October 1830
- name: language codes
  wikitext: "{{#dir}} {{#dir:he}} {{#dir:ar-EG}} {{#bcp47}} {{#bcp47:sr-ec}} {{#bcp47:de-formal}} {{#language}} {{USERLANGUAGE}}"
  text: ltr rtl rtl en sr-Cyrl de-x-formal English en
- name: links that functions make
  wikitext: "{{#isbn:978-0-306-40615-7}}, {{#interwikilink:wikt|tea|a word}}, {{#interwikilink:de|Tee}}{{#interlanguagelink:fr|Thé}}."
  text: ISBN 978-0-306-40615-7, a word, de:Tee.
  language_links: {frwiki: Thé}
- name: a function that we lack costs a module nothing else
  pages: {"Module:M": "return {f = function(frame) return 'a ' .. frame:callParserFunction('#novel', 'x') .. ' b' end}"}
  wikitext: "{{#invoke:M|f}}"
  text: a b
  gaps: [["#novel", missing, "a ⟦gap: missing⟧ b"]]
- name: the short description
  wikitext: "{{SHORTDESC:First}}{{SHORTDESC:Second|noreplace}}"
  description: First
