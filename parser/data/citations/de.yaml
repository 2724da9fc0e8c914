# "Kohlhammer, Berlin 1992", or only "Berlin 1992".
place_before_year: true

special:
  webarchiv:
    only_in_refs: true
    type: webpage
    params: {title: [text]}
    defaults: {archive-url: "https://web.archive.org/web/{wayback}/{url}"}
  internetquelle: {type: webpage, params: {publisher: [hrsg, herausgeber]}}
  literatur: {params: {editor.list: [hrsg, herausgeber], book: [sammelwerk], at: [kapitel]}}
  der spiegel: {type: article-magazine, defaults: {magazine: Der Spiegel}}
  patent: {type: patent, params: {authority: [land], number: [v-nr], date: [v-datum], author.list: [erfinder]}}

tags:
  dead-link: [toter link]

params:
  title: [titel]
  container: [werk]
  publisher: [verlag]
  place: [ort]
  date: [datum]
  year: [jahr]
  month: [monat]
  day: [tag]
  original_date: [jahrea]
  access_date: [abruf, zugriff]
  url: [online]
  archive_url: [archiv-url]
  archive_date: [archiv-datum]
  url_status: [offline]
  volume: [band, bandreihe]
  number: [nummer, nr]
  pages: [seiten]
  at: [fundstelle, spalten]
  edition: [auflage]
  series: [reihe]
  language: [sprache]
  quote: [zitat]
  author.list: [autor]
  translator.list: [übersetzer]

words:
  anchor: [anker]
  accessed: [abgerufen, zuletzt abgerufen, abruf, zugriff, eingesehen]
  archived: [archiviert, memento, archiviert vom original]
  archive_name: [im internet archive]
  date_link: [am, vom, im]
  no_date: [o. j]
  pages: [s, seite, seiten]
  volume: [bd, band, jg]
  issue: [heft, nummer]
  edition: [aufl, auflage]
  editor: [hrsg, hg]
  edited_by: [hrsg. von, herausgegeben von]
  within: [bei, auf]
  by: [von]
  and: [und]
  others: [u. a, und andere]
  part: [kap, kapitel, abs]
  see: [siehe auch, siehe, vgl, quelle, zitiert nach]
  same: [ebd, ebenda]
  cited_before: [a. a. o]
  not_title: [pdf-datei, hier, digitalisat, volltext]
  organisation: [amt, bundesamt, landesamt, statistisches, institut, universität, ministerium, verlag, verein, stiftung,
    gesellschaft, redaktion, zeitung, für, deutsche, deutscher, deutsches, stadt, kirche, senatsverwaltung]
