# CSS classes by which wikis in every language mark what is not the article's prose.
hatnote: [
  hatnote, dablink, rellink, mainarticle, seealso, relarticle, hauptartikel, sieheauch, homonymie, loupe,
  noprint-hatnote, nota-disambigua, vedi-anche, rellink-main,
]
infobox: [infobox, infobox_v2, infobox_v3, infobox-v2, infocaixa, taxobox, taxobox_v3, sinottico, portable-infobox]
furniture: [
  ambox, asbox, authority-control, avviso, bandeau, bandeau-container, bandeau-portail, catlinks,
  citation-comment, cmbox, coordinates, cs1-hidden-error, cs1-maint, cs1-visible-error, dmbox, editlink, error,
  fmbox, geo-inline-hidden, geo-multi-punct, geo-nondefault, imbox, Inline-Template, locmap, mbox, mbox-small,
  messagebox, metadata, mw-editsection, mw-empty-elt, navbar, navbox, navbox-styles, navigation-not-searchable,
  navigation-only, NavFrame-navigation, noprint, ombox, portalbox, printonly, reference, references,
  scribunto-error, shortdescription, side-box, sidebar, sister-project, sisterproject, sistersitebox,
  sortkey, stub, succession-box, thumb, tmbox, toc, topicon, vertical-navbox,
]
