- wiki: pt
  ref: "{{citar livro|último=Sousa|primeiro=Ana|título=Feijão|editora=Vagem|data=3 de março de 2011|página=4|acessodata=2 de maio de 2012}}"
  uid: sousa-ana__2011__feijao
  publisher: Vagem
  month: 3
  locator: p. 4
- {wiki: pt, ref: "{{cite web|título=T|title=|data=1º de outubro de 2001}}", title: T, month: 10, day: 1}
- {wiki: es, ref: "{{cita publicación|apellidos=Ruiz Gil|nombre=Eva|título=T|publicación=R|volumen=2|número=3|fecha=5 de enero de 1999}}", authors: "Ruiz Gil, Eva", container: R, issue: "3", month: 1}
- {wiki: fr, ref: "{{Ouvrage|prénom1=Luc|nom1=Roy|titre=Fèves|sous-titre=histoire|éditeur=Cosse|année=1993|pages=320|passage=12}}", title: "Fèves: histoire", publisher: Cosse, locator: p. 12, pages: ""}
- {wiki: fr, ref: "{{Article|auteur=Luc Roy|titre=T|périodique=R|jour=1|mois=août|année=2001|pages=3-9}}", month: 8, day: 1, pages: 3-9, authors: "Roy, Luc"}
- {wiki: de, ref: "{{Literatur|Autor=Eva Kern, Udo Lang|Hrsg=Ina Roth|Titel=Bohnen|Verlag=Schote|Ort=Ulm|Datum=2008|Seiten=14}}", type: book, authors: "Kern, Eva; Lang, Udo", editors: "Roth, Ina", locator: p. 14}
- {wiki: de, ref: "{{Literatur|Titel=T|Sammelwerk=Z|Band=3|Seiten=1–9}}", type: article-journal, container: Z, pages: 1–9}
- {wiki: de, ref: "{{Internetquelle|url=http://a.example/b|titel=T|hrsg=Amt|datum=4. März 2007|abruf=2020-02-02}}", publisher: Amt, month: 3, day: 4, access_date: "2020-02-02"}
- {wiki: it, ref: "{{cita libro|cognome=Neri|nome=Ugo|titolo=Fave|editore=Baccello|data=2 giugno 1980}}", authors: "Neri, Ugo", publisher: Baccello, month: 6}
- {wiki: ru, ref: "{{статья|автор=Иванов И. И., Петров П. П.|заглавие=Бобы|издание=Поле|год=2002|том=3|страницы=5—9}}", authors: "Иванов, И. И.; Петров, П. П.", container: Поле}
- {wiki: ja, ref: "{{Cite book|和書|author=山田太郎|title=豆|date=2011年3月4日}}", month: 3, day: 4}
- {wiki: ar, ref: "{{استشهاد ويب|عنوان=فول|تاريخ=3 مارس 2016}}", title: فول, month: 3}
- {ref: "{{citar web|título=T|data=3 de março de 2011}}", month: 3, parse_status: clean}
- {ref: "{{cita web|titolo=T|data=2 giugno 1980}}", title: T, month: 6}
- wiki: de
  ref: "Eva Kern, Udo Lang: ''Bohnen. Ein Handbuch.'' 2. Auflage. Schote Verlag, Ulm 1992, ISBN 0-306-40615-2, S.&nbsp;55."
  authors: Kern, Eva; Lang, Udo
  title: Bohnen. Ein Handbuch
  publisher: Schote Verlag
  place: Ulm
  year: 1992
  locator: p. 55
- {wiki: de, ref: "Ina Roth (Hrsg.): ''Bohnen.'' Ulm 1987.", editors: "Roth, Ina", place: Ulm, year: 1987, publisher: ""}
- {wiki: de, ref: "[http://a.example/b ''Mehr Regen.''] In: ''[[Die Schote]]'', 17. April 2009, abgerufen am 2. Mai 2010.", title: Mehr Regen, container: Die Schote, day: 17, access_date: 2. Mai 2010}
- {wiki: fr, ref: "Luc Roy, « La fève », ''Le Potager'', 7 juin 1995, p. 4.", authors: "Roy, Luc", title: La fève, container: Le Potager, month: 6}
- {wiki: pt, ref: "[http://a.example/b Feijão], Vagem, Acessado em 12 de março de 2007.", container: Vagem, year: null, access_date: 12 de março de 2007}
- {wiki: ru, ref: "''Иванов И. И.'' Бобы России. — М.: Поле, 1999. — С. 12.", authors: "Иванов, И. И.", title: Бобы России, publisher: Поле, year: 1999, locator: p. 12}
- {wiki: ja, ref: "山田太郎『豆の本』岩波書店、1996年、301頁", title: 豆の本, authors: =山田太郎, publisher: 岩波書店, year: 1996, locator: p. 301}
- {wiki: ja, ref: "この数字には離島は含まれない。", note: この数字には離島は含まれない。}
- {wiki: it, ref: "{{cita web|http://a.example/b|Fave|27 aprile 2013}}", title: Fave, url: "http://a.example/b", access_date: 27 aprile 2013, year: null}
- {wiki: fr, ref: "{{Lien brisé|url=http://a.example/b|titre=T}}", url_status: dead}
- {wiki: nl, ref: "{{Citeer web|url=http://a.example/b|titel=T|datum=3 mei 2011|werk=W}}", title: T, month: 5, container: W}
- {wiki: sv, ref: "{{Bokref|efternamn=Lund|förnamn=Ida|titel=T|år=1999|sid=3}}", authors: "Lund, Ida", year: 1999, locator: p. 3}
- {wiki: nb, ref: "{{Kilde www|url=http://a.example/b|tittel=T|besøksdato=2020-01-02}}", title: T, year: null}
- {wiki: fi, ref: "{{Lehtiviite|Tekijä=Lund, Ida|Otsikko=T|Julkaisu=J|Ajankohta=2004}}", title: T, container: J, year: 2004}
- {wiki: pl, ref: "{{Cytuj stronę|url=http://a.example/b|tytuł=T|opublikowany=P|data dostępu=2020-01-02}}", title: T, publisher: P}
- {wiki: cs, ref: "{{Citace periodika|příjmení=Lund|titul=T|periodikum=J|datum_vydání=2021-01-19}}", container: J, day: 19}
- {wiki: tr, ref: "{{Kitap kaynağı|soyadı=Lund|başlık=T|yıl=1999|yayıncı=P}}", title: T, publisher: P}
- {wiki: vi, ref: "{{Chú thích báo|họ 2=B|họ 1=A|tiêu đề=T|ngày=ngày 4 tháng 5 năm 2010}}", authors: A; B, month: 5, day: 4}
- {wiki: uk, ref: "{{Стаття|автор=Лунд І.|назва=T|видання=J|рік=2002}}", container: J, year: 2002}
- {wiki: ca, ref: "{{Ref-llibre|cognom=Lund|títol=T|editorial=P|any=1999}}", publisher: P, year: 1999}
- {wiki: fa, ref: "{{یادکرد کتاب|عنوان=T|سال=۲۰۰۱|شابک=0306406152}}", year: 2001, identifiers: {isbn: "0306406152"}}
- {wiki: ko, ref: "{{웹 인용|url=http://a.example/b|제목=T|날짜=2010년 5월 4일}}", title: T, month: 5}
- {wiki: bn, ref: "{{বই উদ্ধৃতি|শেষাংশ২=B|শেষাংশ১=A|শিরোনাম=T|তারিখ=৪ মে ২০১০}}", authors: A; B, year: 2010, month: 5}
