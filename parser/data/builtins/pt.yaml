# Portuguese Wikipedia's templates. docs/languages.md explains the notation.
templates:
  Descrição curta: "{@text.description;{1}}"
  Pequeno, Grande, Sem quebra, Versalete, Smallcaps, Sc, Politônico, Politónico: "{~1}"
  Fmtn, Formatnum, Número: "{@numbers.written_locally;{1}}{if}\_{2}{end}"
  Converter: "{@convert.convert}"
  Fração, Fracção: "{@numbers.fraction;{1};{2};{3}}"
  Séc, Século: "século\_{1}"
  -séc: "século\_{1}\_a.C."
  +séc: "século\_{1}\_d.C."
  AC: "{1}\_a.C."
  DC: "{1}\_d.C."
  Ca., Circa, C.: "c.{if}\_{1}{end}"
  Dtlink, Data, Dtext: "{@dates.day_first;{1};{2};{3}}{if}{?4=idade} ({@dates.years;{3};{2};{1}}\_anos){end}"
  Dni, Dnibr, Nascimento:
    "{@dates.day_first;{1};{2};{3}}{if}{?4|si}{else} ({@dates.years;{3};{2};{1}}\_anos){end}"
  Morte, Falecimento: "{@dates.day_first;{1};{2};{3}}{if} ({@dates.years;{6};{5};{4};{3};{2};{1}}\_anos){end}"
  Langx, Língua com nome:
    "em {@languages.link;{1}}: {@languages.foreign;{2}}{if}; romaniz.: <i>{transl|translit|3}</i>{end}{if}; lit. \"{lit|4}\"{end}"
  Langp: "(em {@languages.link;{1}}: {@languages.foreign;{2}}{if}; romaniz.: <i>{transl|3}</i>{end})"
  PEPB, PEPB2: "{1} (português europeu) ou {2} (português brasileiro)"
  PBPE, PBPE2: "{1} (português brasileiro) ou {2} (português europeu)"
  Nihongo, Japonês: "{1}{if} ({@lists.join;, ;{2};<i>{3}</i>;{4}}){end}{if} {5}{end}"
  AFI: "{1}"
  Nota de rodapé, Nre, Refn: "{@text.note;{1};{name|nome};{grupo|group=nota}}"
  Citação2, Quote, Cquote, Quote2, Quote1: "{@text.quotation;{1|texto|text};— {@lists.join;, ;{2|autor};{3|fonte}}}"
  Artigo principal, AP, Ap, Main, Ver artigo principal, Principal:
    "{@hatnotes.hatnote;Ver {if}{?2}artigos principais{else}artigo principal{end}: {@hatnotes.pages}}"
  Ver também, VT, Vt, Veja também, Vertambém, See also: "{@hatnotes.hatnote;Ver também: {@hatnotes.pages}}"
  Mais informações, Further: "{@hatnotes.hatnote;Mais informações: {@hatnotes.pages}}"
  Ver desambiguação, Ver desambig, Outros usos, Sobre:
    "{@hatnotes.hatnote;Nota: {if}Este artigo é sobre {1}. {end}{@hatnotes.uses;1;}}"
  Ver desambiguação2, Ver desambig2, Nota: "{@hatnotes.hatnote;Nota: {1}}"
  Não confundir com, Distinguir: "{@hatnotes.hatnote;Nota: Não confundir com {@hatnotes.pages; ou }.}"
  Citação: "{if}“{1}”{end}"
  Nwrap: "{if}{?1=r.}(r.\_{2}–{3}){else}{@lists.joined_items;\_}{end}"
  Lknb: "{@links.link;{1} {2}{if} {3}{end};{1}\_{2}}"
  Ilc, Ilink condicional: "{@links.link;{1};{2}}"
  Ill, Link-interwiki: "{@links.link;{pt|2};{lt|nome}}"
  Nascimento e idade, Data de nascimento e idade: "{@dates.date;{1};{2};{3}}{if} ({@dates.years;{1};{2};{3}}\_anos){end}"
  Falecimento e idade, Data de morte e idade:
    "{@dates.date;{1};{2};{3}}{if} ({@dates.years;{4};{5};{6};{1};{2};{3}}\_anos){end}"
  Data de início, Data de fim, Start date, End date: "{@dates.date;{1};{2};{3}}"
  Idade: "{@dates.years;{3};{2};{1};{6};{5};{4}}"
  Link: "{@links.external;{2};«{3}»}{if} (em {@languages.name;{1}}){end}{if} {4}{end}"
  Oficial, Página oficial, Sítio oficial: "{@links.external;{1};{2=Página oficial}}"
  Wayback: "{if}[https://web.archive.org/web/{date|data=*}/{url|1} {title|título=Arquivado}] no [[Wayback Machine]]{end}"
  Webarchive: "{if}[{url} {title|título=Arquivado}] no [[Wayback Machine]]{end}"
  "0": "{(nothing)}"
  Lista simples: "{if}\n{1}\n{end}"
  Lista horizontal: "{@lists.flattened; · ;{1}}"
  Lista expansível, Lista sem marcadores: "{título}{@lists.stacked;ul}"
  Legenda: "{if}<div>{@text.swatch;{1}}{2}</div>{end}"
  Bandeira: "{@countries.flag;{@countries.name;{1}}}"
  Áudio, Audio: "{2}"
  Sim: "class=yes|{1=Sim}"
  Não: "class=no|{1=Não}"
  Venceu, Ganhou, Won: "class=yes|{1=Venceu}"
  Indicado, Nom: "class=no|{1=Indicado}"
  Pendente: "class=pending|{1=Pendente}"
  Sic: "&#91;<i>sic</i>&#93;"

pictures:
  Imagem múltipla, Imagens múltiplas:
    "{@images.numbered;image;caption;{footer}}{@images.numbered;imagem;legenda;{rodapé}}"
  Panorama: "{@images.image;{1|imagem};{3|legenda}}"
  Aumento: ▲
  Baixa, Diminuição: ▼
  Estável: ▬

families:
  "Lang-([a-z]{2,3})":
    "em {@languages.link;$1}: {@languages.foreign;{1}}{if}; romaniz.: <i>{transl|translit|2}</i>{end}{if}; lit. \"{lit|3}\"{end}"
  "(Ar|Ca|De|En|Es|Fr|It|Ja|La|Nl|Pl|Pt|Ru|Sv|Zh)(?: icon)?": "(em {@languages.name;$1})"
  "(?P<country>[A-Z]{3})": "{@links.link;{@countries.name;$1}}"
  "(?P<country>[A-Z]{3})b": "{@countries.flag;{@countries.name;$1}}"
