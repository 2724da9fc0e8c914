# Prefixes that lead to another wiki and stay in the text. Language codes do so too, after a colon.
# These are taken to hold on any wiki; sites.json has the many more of Wikimedia's.
prefixes: [
  arxiv, b, betawiki, betawikiversity, bugzilla, c, commons, d, dict, dictionary, discord, doi, f, fandom,
  flickrphoto, flickruser, foldoc, foundation, gerrit, git, google, googlegroups, gutenberg, hdl, iarchive,
  imdb, imdbcharacter, imdbcompany, imdbname, imdbtitle, incubator, iso639-3, issn, m, mail, meatball,
  mediawikiwiki, mediazilla, memoryalpha, meta, metawiki, metawikimedia, metawikipedia, mw, "n", nost,
  nostalgia, oeis, oldwikisource, openstreetmap, osmwiki, outreach, phab, phabricator, pmid, q, rfc, s,
  scholar, scores, species, stats, strategy, testwiki, toolforge, toollabs, tools, translatewiki,
  uncyclopedia, usemod, v, viaf, voy, w, wikia, wikibooks, wikidata, wikifunctions, wikihow, wikilivres,
  wikimania, wikimedia, wikinews, wikipedia, wikiquote, wikisource, wikispecies, wikitech, wikitravel,
  wikiversity, wikivoyage, wikt, wiktionary, wmf, xtools,
]
