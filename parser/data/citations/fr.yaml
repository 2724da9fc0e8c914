templates:
  webpage: [lien web]
  entry-encyclopedia: [article encyclopédique]
  motion_picture: [lien vidéo]
  paper-conference: [lien conférence]

roles:
  short: [harvsp, référence harvard sans parenthèses]
  short_in_brackets: [référence harvard]
  list: [références, references, références nombreuses]
  pages: [rp]

special:
  article: {type: article-journal, params: {anchor: [id]}}
  lien brisé: {type: webpage, params: {url: ["1"], title: ["2"]}, defaults: {url-status: dead}}
  # Here `pages` is the length of the book.
  ouvrage: {type: book, params: {ignored: [pages, page], anchor: [id]}}
  chapitre: {type: book, params: {anchor: [id]}}

# A quotation.
not_citations: [citation]

tags:
  citation-needed: [référence nécessaire, refnec, réf. nécessaire, référence souhaitée, refsou]
  failed-verification: [référence non conforme]
  dead-link: [lien mort]

params:
  title: [titre, titre ouvrage]
  subtitle: [sous-titre, sous-titre ouvrage]
  other_title: [traduction titre, titre original]
  chapter: [titre chapitre]
  journal: [périodique, revue]
  encyclopedia: [encyclopédie]
  publisher: [éditeur, editeur]
  place: [lieu, lieu édition]
  year: [année, annee]
  month: [mois]
  day: [jour]
  original_date: [année première édition]
  access_date: [consulté le, consulté]
  url: [lire en ligne, url texte, lien]
  volume: [tome]
  number: [numéro, "no"]
  page: [passage]
  edition: ["numéro d'édition", édition]
  series: [collection, série]
  language: [langue]
  genre: [nature ouvrage, nature article, nature document]
  quote: [extrait, citation]
  link: [lien auteur#, lien titre, lien éditeur, lien périodique]
  author.family: [nom#]
  author.given: [prénom#, prenom#]
  author.whole: [auteur#, auteur institutionnel]
  author.list: [auteurs]
  author.more: [coauteurs]
  editor.list: [auteurs ouvrage, auteur ouvrage]
  translator.whole: [traducteur#]

words:
  anchor: [ancre]
  accessed: [consulté, consultée, page consultée, accès]
  archived: [archivé]
  date_link: [le, en, du]
  no_date: [s.d]
  volume: [tome, t]
  issue: [numéro]
  edition: [éd, édition]
  editor: [dir, éd, éds]
  within: [dans]
  by: [par]
  source: [sur, sur le site du, sur le site de]
  and: [et]
  see: [voir aussi, voir]
  not_title: [lire en ligne, ici, en ligne]
  organisation: [institut, université, ministère, gouvernement, agence, fondation, rédaction, société, éditions,
    nationale, conseil, musée, monde]
