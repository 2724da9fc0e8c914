related_sections: See also, Related articles, Related pages, Related topics
closing_sections: >-
  References, Reference, External links, External link, Notes, Note, Footnotes, Endnotes, Citations, Sources,
  Further reading, Bibliography, Works cited, Notes and references, References and notes, References and sources,
  Explanatory notes, Informational notes, General references, General sources, General and cited references,
  General and cited sources, Cited sources, Cited works, Cited texts, Sources cited, Literature cited,
  Additional reading, Additional sources, Other websites, References and further reading,
  References and external links, Sources and references, Notes and citations, Citations and notes
infobox: >-
  Infobox*, * infobox, Automatic taxobox, Speciesbox, Subspeciesbox, Infraspeciesbox, Hybridbox, Virusbox, Ichnobox,
  Oobox, Paraphyletic group, Population taxobox, Chembox, Drugbox, Geobox, Starbox *, Planetbox *, Enzyme, Protein,
  Taxobox*, Chinese
stub: "*-stub, * stub"
disambiguation: >-
  Dab, Disamb, Dis, Disambiguation page, Disambiguation cleanup, Disambig-cleanup, * disambiguation, Hndis,
  Hndis-cleanup, Geodis, Geodis-cleanup, Numberdis, Schooldis, Hospitaldis, Mathdab, Roaddis, Mil-unit-dis,
  Letter-NumberCombDisambig, Letter–number combination disambiguation, Species Latin name abbreviation disambiguation
ordinary: >-
  R from incomplete disambiguation, R to disambiguation, R from unnecessary disambiguation, Italic disambiguation,
  Needs infobox, Cleanup infobox, Infobox requested
stub_categories: "* stubs, Stubs"
disambiguation_categories: "Disambiguation pages, * disambiguation pages"
disambiguation_titles: "* (disambiguation)"
furniture: >-
  Use *, Engvar*, Pp, Pp-*, Protection padlock, Good article, Featured article, Featured list, Italic title, Italictitle,
  Lowercase title, Lowercase, Correct title, CS1 config, Spoken Wikipedia, Persondata, Coord missing, Toc *, TOCright,
  TOCleft, TOClimit, Compact ToC*, Horizontal TOC, Clear *, Clearleft, Clearright, Anchors, Shortcut, Void, Null, ^,
  Portal, Portal bar, Portal-inline, Portal inline, Portalbar, Subject bar, Sister project*, Sisterlinks, Commons*,
  Wiktionary*, Wikiquote*, Wikisource*, Wikispecies*, Wikivoyage*, Wikibooks*, Wikiversity*, Wikinews*, Wikiatlas,
  Incubator, InterWiki, Books-inline, Wikipedia books, Library resources box, Listen, External media, Osmrelation*,
  Navboxes *, Navbox *, Navbar, Sidebar, Sidebar *, * sidebar, * navbox, * topics, Campaignbox*,
  S-*, Inflation/fn, Inflation-fn, Rint, Ric, Rail-interchange, Party color, Succession box, USCongRep*, Geographic location, Adjacent communities, Adjacent stations,
  Location map*, Maplink, Mapframe, OSM Location map, Image label*, Chess diagram*,
  Col-*, Colend, Col div end, Div end, Divcolend, Div col-end, Multicol*, Columns-start, Columns-end, Column, Endplainlist,
  Endflatlist, Tree list/end, Stack begin, Stack end, Collapse top, Collapse bottom, Hidden begin, Hidden end,
  Collapsed infobox section *, Sticky header, Static row numbers, Table alignment, Sort under, Mw-datatable, Row hover highlight,
  Vertical align rows, Glossary, Glossary end, Redirect category shell, R from *, R to *, R with *, Ref label, Note label, Ref, Note,
  Multiple issues, Unreferenced*, Refimprove*, More citations needed*, More footnotes*, No footnotes, One source, BLP *,
  Primary sources, Third-party, Unreliable sources, Original research*, Notability, Orphan, Dead end, Underlinked,
  Uncategorized*, Improve categories, Cleanup*, Copy edit*, Advert, Promotional, POV*, COI, Tone, Essay-like, Peacock*,
  Weasel*, Globalize, Disputed*, Update*, Outdated, Expand *, Empty section, Incomplete*, Dynamic list, Organize section,
  Merge*, Split*, Lead too short, Lead too long, Lead missing, Lead rewrite, Very long, Technical*, Confusing, Plot, No plot,
  More plot, Long plot, In popular culture, Trivia, Current, Current sport, Current election, Recent death, Under construction,
  Contains special characters, Chess notation, Family name hatnote, Spanish name, Chinese name, Japanese name, Korean name,
  Cn, Fact, Citation need, Citation-needed, Citeneeded, Cite needed, Clarify, Clarification needed, Who, Whom, By whom,
  According to whom, When, Where, Which, Why, How, What, Vague, Specify, Quantify, Dubious, Verify source, Verify credibility,
  Verification needed, Better source, Better source needed, Unreliable source?, Unreliable source, Self-published inline,
  Self-published source, Primary source inline, Non-primary source needed, Third-party inline, Additional citation needed,
  Medical citation needed, Full citation needed, Full, Page needed, Pn, Year needed, Year missing, Date missing, ISBN missing,
  ISBN?, Request quotation, Buzzword inline, Bare URL *, Deadlink, Broken link, Permanent dead link, Not in citation given,
  Fv, Or, Sic?, Needs update, Needs IPA, Pronunciation needed, Example needed, Explain, Definition needed,
  Subscription required, Subscription, Registration required, Open access, Closed access, Free access, PD-notice, CC-notice
