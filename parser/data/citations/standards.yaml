# How a dump describes its own cite templates and inline tags. None of this depends on the language.

# The map that TemplateData gives Citoid. Where two fields share a parameter, the first one here counts.
citoid:
  fields:
    {title: title, url: url, publicationTitle: container, websiteTitle: website, bookTitle: container,
     encyclopediaTitle: encyclopedia, dictionaryTitle: encyclopedia, proceedingsTitle: container, blogTitle: website,
     conferenceName: event, publisher: publisher, institution: publisher, university: publisher, place: place,
     date: date, accessDate: access_date, archiveUrl: archive_url, archiveDate: archive_date, volume: volume,
     issue: issue, pages: pages, edition: edition, series: series, language: language, thesisType: genre,
     reportNumber: number, DOI: doi, ISBN: isbn, ISSN: issn, PMID: pmid, PMCID: pmc, oclc: oclc}
  names: [author, editor, translator]
  type_map: Citoid-template-type-map.json
  # A template that serves several kinds is read as the first.
  types: {webpage: webpage, book: book, journalArticle: article-journal, newspaperArticle: article-newspaper,
          magazineArticle: article-magazine, thesis: thesis, conferencePaper: paper-conference,
          encyclopediaArticle: entry-encyclopedia, report: report}

# English Wikipedia's citation module, which most wikis have copied.
module:
  engines: [citation/cs1, citation/core]
  configuration: Citation/CS1/Configuration
  aliases: local aliases
  # The argument that gives the kind of work. A value stands for the template `cite VALUE`, unless it is listed.
  class: citationclass
  templates: {citation: citation, audio-visual: cite av media, av-media-notes: cite av media notes,
              mailinglist: cite mailing list}

coins:
  fields: {rft.title: title, rft.atitle: title, rft.jtitle: work, rft.source: work, rft.date: date, rft.pub: publisher,
           rft.publisher: publisher, rft.inst: publisher, rft.place: place, rft.volume: volume, rft.issue: issue,
           rft.pages: pages, rft.edition: edition, rft.series: series, rft.isbn: isbn, rft.issn: issn,
           rft.identifier: url, rft.creator: authors}
  genres: {book: book, bookitem: book, article: article-journal, conference: paper-conference, report: report}

# A definition draws an inline tag if it opens with a call of an engine or a known tag, or with such an element.
tags:
  engines: [fix, fix-span]
  opening: '\s*+(?:\{\{[^$]{0,200}?\$B\s*+=\s*+)?(?:\{\{(?P<call>[^{}|]{1,60}+)[|}]|<sup[^<>]{0,100}?Inline-Template)'
  classes: {Template-Fact: citation-needed}
