# Citation templates and the words of hand-written citations. docs/citations.md describes the keys.
# Every wiki reads this file, and then the file of its own language. Names are in lower case.

prefixes: [cite, vcite]

templates:
  webpage: [cite web, citeweb, cite website, cite webpage, cite url, cite online, cite page, web cite, cite w]
  article-newspaper: [cite news, citenews, cite newspaper, cite article, cite n]
  article-journal: [cite journal, citejournal, cite paper, cite periodical, vcite2 journal]
  article-magazine: [cite magazine, cite mag, cite newsletter]
  book: [cite book, citebook, cite books, cite manual, cite comic, cite av media notes, cite album-notes]
  paper-conference: [cite conference, cite proceedings]
  entry-encyclopedia: [cite encyclopedia, cite encyclopaedia, cite encyclopædia, cite contribution]
  entry-dictionary: [cite dictionary]
  thesis: [cite thesis, cite dissertation]
  report: [cite report, cite techreport, cite tech report, cite technical report]
  map: [cite map]
  motion_picture: [cite av media, cite video, cite media, cite film, cite dvd, cite audio, cite youtube]
  broadcast: [cite serial]
  interview: [cite interview]
  speech: [cite speech]
  post: [cite mailing list, cite newsgroup, cite instagram, cite reddit]
  post-weblog: [cite blog]
  software: [cite video game, cite software]
  manuscript: [cite archive]
  personal_communication: [cite letter]
  hearing: [cite hansard]
  graphic: [cite sign]
  article: [cite preprint, cite biorxiv, cite medrxiv, cite ssrn, cite citeseerx]
  document: [citation, cite, cite document]

# Templates that only point at citations.
roles:
  footnote: [sfn, sfnp, sfn-p, shortened footnote, shortened footnote template, harvard footnote]
  footnotes: [sfnm, sfnmp]
  short: [harvnb, harvcolnb, harvard citation no brackets]
  short_in_brackets: [harv, harvcol, harvard citation]
  short_in_text: [harvtxt, harvp, harvcoltxt, harvard citation text, harvs, harvard citations]
  anchor: [harvid, sfnref]
  list: [reflist, references, notelist, notelist-ua, notelist-lr, notelist-ur, notelist-lg, notefoot]
  bundle: [multiref, multiref2, unbulleted list citebundle]
  entry_with_anchor: [wikicite]
  reuse: [r]
  pages: [rp, reference page]

# Inline tags. Others are recognised by their definitions.
tags:
  citation-needed: [citation needed, cn, fact, citation need, citation-needed, citeneeded, cite needed, citationneeded,
    citation required, reference needed, source needed, citation needed span, cn span, cns, fact span,
    additional citation needed, medical citation needed, mcn, citation needed lead]
  failed-verification: [failed verification, fv, not in citation given, not in source, failed verification span]
  dubious: [dubious, dubious span, disputed inline]
  verification-needed: [verify source, verification needed, request quotation]
  better-source-needed: [better source needed, better source, non-primary source needed, primary source inline,
    third-party inline, self-published inline, self-published source]
  unreliable-source: ["unreliable source?", unreliable source, verify credibility, unreliable medical source]
  full-citation-needed: [full citation needed, full]
  page-needed: [page needed, pn]
  original-research: [original research inline, or, synthesis inline]
  clarification-needed: [clarify, clarification needed, clarify span, vague, specify, explain, quantify]
  attribution-needed: [who, whom, by whom, according to whom, attribution needed, weasel inline]
  needs-update: [update inline, needs update]
  dead-link: [dead link, deadlink, broken link, permanent dead link, dead url, dead-link]
  retracted: [retracted, retraction]

special:
  cite press release: {type: report, defaults: {type: Press release}}
  cite pressrelease: {type: report, defaults: {type: Press release}}
  cite podcast: {type: broadcast, defaults: {type: Podcast}}
  cite episode: {type: broadcast, params: {container: [series], issue: [number], volume: [season]}}
  cite arxiv: {type: article, defaults: {website: arXiv}}
  cite court:
    type: legal_case
    params: {title: [litigants], container: [reporter], pages: [opinion], page: [pinpoint]}
  cite act: {type: legislation, params: {number: [index], at: [article]}}
  cite legislation uk: {type: legislation, params: {title: [act], number: [chapter], at: [section]}}
  cite patent: {type: patent, params: {authority: [country, country-code], number: [patent-number]}}
  cite ietf: {type: standard, params: {at: [section]}, defaults: {publisher: IETF}}
  cite tweet:
    type: post
    defaults: {url: "https://twitter.com/{user}/status/{number}", website: Twitter, author: "@{user}"}
  cite q: {defaults: {wikidata: "{1}"}}
  cite doi: {type: article-journal, defaults: {doi: "{1}"}}
  cite pmid: {type: article-journal, defaults: {pmid: "{1}"}}
  cite jstor: {type: article-journal, defaults: {jstor: "{1}"}}
  cite isbn: {type: book, defaults: {isbn: "{1}"}}

  # Templates for one source each.
  cite eb1911: &eb1911
    type: entry-encyclopedia
    defaults:
      title: "{wstitle}"
      url: "https://en.wikisource.org/wiki/1911_Encyclopædia_Britannica/{wstitle}"
      encyclopedia: Encyclopædia Britannica
      editor-last: Chisholm
      editor-first: Hugh
      edition: 11th
      year: "1911"
      publisher: Cambridge University Press
  eb1911: *eb1911
  cite catholic encyclopedia: &catholic
    type: entry-encyclopedia
    defaults:
      title: "{wstitle}"
      url: "https://en.wikisource.org/wiki/Catholic_Encyclopedia_(1913)/{wstitle}"
      encyclopedia: Catholic Encyclopedia
      editor-last: Herbermann
      editor-first: Charles
      year: "1913"
      publisher: Robert Appleton Company
  cite ce1913: *catholic
  cathency: *catholic
  cite dnb:
    type: entry-encyclopedia
    defaults: {title: "{wstitle}", encyclopedia: Dictionary of National Biography, publisher: "Smith, Elder & Co."}
  cite odnb: &odnb
    type: entry-encyclopedia
    defaults:
      doi: "10.1093/ref:odnb/{id}"
      encyclopedia: Oxford Dictionary of National Biography
      publisher: Oxford University Press
  odnbweb: *odnb
  cite americana: {type: entry-encyclopedia, defaults: {title: "{wstitle}", encyclopedia: Encyclopedia Americana}}
  cite nie: {type: entry-encyclopedia, defaults: {title: "{wstitle}", encyclopedia: New International Encyclopedia}}
  cite sep:
    type: entry-encyclopedia
    defaults: {url: "https://plato.stanford.edu/entries/{url-id}/", encyclopedia: Stanford Encyclopedia of Philosophy}
  cite oed: &oed
    type: entry-dictionary
    params: {title: [term]}
    defaults: {title: "{1}", encyclopedia: Oxford English Dictionary, publisher: Oxford University Press}
  oed: *oed
  cite merriam-webster: {type: entry-dictionary, defaults: {title: "{1}", encyclopedia: Merriam-Webster.com Dictionary}}
  cite dictionary.com: {type: entry-dictionary, defaults: {title: "{1}", encyclopedia: Dictionary.com}}
  cite oxford dictionaries: {type: entry-dictionary, defaults: {title: "{1}", encyclopedia: Oxford Dictionaries}}
  cite american heritage dictionary:
    type: entry-dictionary
    defaults: {title: "{1}", encyclopedia: The American Heritage Dictionary of the English Language}
  oetymd: {type: entry-dictionary, defaults: {title: "{1}", encyclopedia: Online Etymology Dictionary}}
  cite cia world factbook:
    type: entry-encyclopedia
    defaults: {title: "{country}", encyclopedia: The World Factbook, publisher: Central Intelligence Agency}
  cite gnis: &gnis
    type: entry
    params: {title: [name], number: [id, "1"]}
    defaults: {title: "{2}", website: Geographic Names Information System, publisher: United States Geological Survey}
  cite iucn: {type: article-journal, defaults: {journal: IUCN Red List of Threatened Species}}
  mactutor biography: &mactutor
    type: webpage
    defaults:
      url: "https://mathshistory.st-andrews.ac.uk/Biographies/{id}/"
      website: MacTutor History of Mathematics Archive
  mactutor: *mactutor
  london gazette:
    type: article-newspaper
    defaults: {newspaper: The London Gazette, title: "No. {issue}"}
  nrisref: {type: dataset, defaults: {title: National Register Information System, publisher: National Park Service}}

  # These also stand in prose and in lists of links, so they are citations only when alone in a ref.
  gnis: {<<: *gnis, only_in_refs: true}
  youtube:
    only_in_refs: true
    type: motion_picture
    aliases: {id: "1"}
    defaults: {title: "{2}", url: "https://www.youtube.com/watch?v={1}", website: YouTube}
  imdb title:
    only_in_refs: true
    type: webpage
    aliases: {id: "1"}
    defaults: {title: "{2}", url: "https://www.imdb.com/title/tt{1}/", website: IMDb}
  imdb name:
    only_in_refs: true
    type: webpage
    aliases: {id: "1", name: "2"}
    defaults: {title: "{2}", url: "https://www.imdb.com/name/nm{1}/", website: IMDb}
  britannica:
    only_in_refs: true
    type: entry-encyclopedia
    aliases: {id: "1"}
    defaults: {title: "{2}", url: "https://www.britannica.com/EBchecked/topic/{1}", encyclopedia: Encyclopædia Britannica}
  congbio:
    only_in_refs: true
    type: entry-encyclopedia
    defaults:
      url: "https://bioguide.congress.gov/search/bio/{1}"
      encyclopedia: Biographical Directory of the United States Congress
  mathworld:
    only_in_refs: true
    type: webpage
    aliases: {id: urlname}
    defaults: {url: "https://mathworld.wolfram.com/{urlname}.html", website: MathWorld}
  geonet3: {only_in_refs: true, type: entry, defaults: {title: "{2}", number: "{1}", website: GEOnet Names Server}}
  bibleverse: &bible {only_in_refs: true, type: classic, defaults: {title: "{1}", at: "{2}", work: Bible}}
  bibleverse-nb: *bible
  bibleref: *bible

# They start like citation templates, but are banners or layout.
not_citations: [cite check, cite check section, cite quote, cite needed, cite sources, cite plot, cite section]
# Short names that mean something else on many wikis. A language that shares them lists them itself.
not_copied: [r, rp, references, oed, eb1911]
# Other languages' templates that are copied between wikis, by name or first word.
borrowed:
  citar: [pt]
  cita: [es, it]
  lien web: [fr]
  ouvrage: [fr]
  internetquelle: [de]
  literatur: [de]
  книга: [ru]
  статья: [ru]
  citeer: [nl]
  cytuj: [pl]
  webbref: [sv]
  bokref: [sv]

params:
  title: [title]
  other_title: [script-title, trans-title, trans_title, transtitle, description, wstitle]
  chapter: [chapter, contribution, entry, article, section, map]
  journal: [journal, periodical]
  newspaper: [newspaper]
  magazine: [magazine]
  encyclopedia: [encyclopedia, encyclopaedia, dictionary]
  container: [work, book-title, booktitle, mailing-list, mailinglist, newsgroup, program, show]
  website: [website, site]
  event: [conference, event]
  publisher: [publisher, institution, university, school, network, station, distributor, studio, developer]
  agency: [agency]
  authority: [court, legislature, jurisdiction]
  place: [location, place, publication-place, publicationplace, city]
  date: [date, air-date, airdate, issue-date, gdate]
  other_date: [publication-date, publicationdate, pubdate, began, fdate]
  year: [year]
  month: [month]
  original_date: [orig-date, orig-year, origyear, origdate]
  access_date: [access-date, accessdate, accessed]
  url: [url]
  chapter_url: [chapter-url, chapterurl, contribution-url, entry-url, article-url, section-url, map-url, episode-url]
  archive_url: [archive-url, archiveurl]
  archive_date: [archive-date, archivedate]
  url_status: [url-status, urlstatus, dead-url, deadurl, deadlink]
  volume: [volume, vol]
  issue: [issue]
  number: [number, docket]
  page: [page, p, pg]
  article_number: [article-number]
  pages: [pages, pp]
  at: [at, loc, time, minutes, timestamp, sheet]
  edition: [edition]
  series: [series, version]
  language: [language, lang]
  genre: [type, degree, medium]
  via: [via]
  quote: [quote, quotation, postscript-quote]
  anchor: [ref, cid]
  free_identifiers: [id]
  link: [author-link#, author#-link, authorlink#, author#link, editor-link#, editor#-link, editor#link, title-link, titlelink,
    subject-link#, translator-link#, episode-link, series-link]
  # A number may stand where the # is.
  author.family: [last#, surname#, author-last#, author#-last, author-surname#, inventor#-last, inventor-last#]
  author.given: [first#, given#, author-first#, author#-first, author-given#, inventor#-first, inventor-first#]
  author.whole: [author#, subject#, host#, inventor#, invent#, cartography, writer#]
  author.list: [authors, people, credits]
  author.more: [coauthors, coauthor]
  author.vancouver: [vauthors]
  editor.family: [editor-last#, editor#-last, editor-surname#, editor#-surname]
  editor.given: [editor-first#, editor#-first, editor-given#, editor#-given]
  editor.whole: [editor#]
  editor.list: [editors]
  editor.vancouver: [veditors]
  translator.family: [translator-last#, translator#-last]
  translator.given: [translator-first#, translator#-first]
  translator.whole: [translator#]

# Words of hand-written citations, in any case. A final full stop is optional.
words:
  # These four hold those of many languages, since they come along with translated articles.
  accessed: [retrieved, retrieved online, accessed, last accessed, accessed online, access date, accessdate, access,
    viewed, visited, consulted, url accessed, downloaded, last retrieved, last visited, date accessed, verified,
    abgerufen, zuletzt abgerufen, abruf, letzter abruf, zugriff, aufgerufen, consulté, consultado, acessado, accessado,
    acedido, visitado, recuperado, recupera, recuperá, rekupera, rekuperá, konsultá, consultato, url consultato,
    geraadpleegd, bezocht, opgehaald, läst, hämtad, hämtat, besøkt, hentet, besøgt, viitattu, luettu, haettu, dostęp,
    data dostępu, cit, citováno, navštíveno, hozzáférés, elérés, accesat, consulta, consultat, erişim tarihi, erişim,
    diakses, dicapai, truy cập, ngày truy cập, проверено, дата обращения, процитовано, дата звернення, приступљено,
    посетен, pristupljeno, pridobljeno, vaadatud, nuoroda tikrinta, skatīts, ανακτήθηκε, ανάκτηση, اطلع عليه,
    بازبینی‌شده, دریافت‌شده, সংগ্রহের তারিখ, अभिगमन तिथि, สืบค้นเมื่อ, נבדק, 检索于, 檢索於, 访问于]
  accessed_after: [閲覧, 参照, 確認, 查阅, 查閱, 에 확인함, 확인, tarihinde erişildi, tarihinde erişilmiştir]
  archived: [archived, archived from the original, archive, archiviert, memento, gearchiveerd, arkiverad, arkivert,
    arkistoitu, zarchiwizowane, archivováno, diarsipkan, lưu trữ, bản gốc lưu trữ, архивировано, архівовано,
    αρχειοθετήθηκε, アーカイブ]
  archive_name: [wayback machine, internet archive, archive.today, webcite, ウェイバックマシン, 에 보존된 문서,
    tarihinde kaynağından arşivlendi, তারিখে আর্কাইভ করা]
  live: [live, "no", "n", "false", "0", nein, non, nee, nej, não, nao, vivo, viva, sống, কার্যকর, সক্রিয়, না]
  dead: [dead, "yes", "y", "true", "1", ja, oui, sim, si, sí, sì, tak, evet, morto, morta, muerto, dood, ölü, chết, অকার্যকর, হ্যাঁ]
  unfit: [unfit]
  usurped: [usurped]
  anchor: [anchor, anchors, visible anchor]
  article: [the]
  not_in_domain: [of, and, daily, news, newspaper, magazine, online, com, company, group, media, de, la, le, el, der, die]
  generic_label: [com, co, org, net, gov, edu, ac, gob, gouv, web, blog, en]
  date_link: ["on", of, published, dated, released, updated, last updated, posted, am, le, el, em, de, di, op, den, ngày, năm, pada, tanggal]
  season: [spring, summer, autumn, fall, winter]
  no_date: [n.d, nd, undated, no date]
  pages: [pp, p, pg, pgs, page, pages, pag, pagina, blz]
  pages_after: []
  volume: [vol, volume, vols, tome]
  issue: ["no", issue, number, nr, "№", "n°", "nº"]
  part: [ch, chap, chapter, section, sec, para, fig, table, "§", line, lines, note, footnote, fn, book, part, pt, article, art, fr, fragm, fragment, sheet]
  ordinal: [first, second, third, fourth, fifth, revised, rev.]
  edition: [ed, edn, edition]
  editor: [ed, eds, editor, editors, hrsg]
  edited_by: [edited by, ed., eds.]
  translated_by: [translated by, translated, trans]
  within: [in]
  by: [by]
  published_by: [published by, publisher, printed by]
  source: [from, at, "on", on the]
  via: [via]
  and: [and, "&", with]
  others: [et al, and others]
  see: [see also, see for example, see e.g, see, cf, e.g, source, quoted in, quote from, cited in, from, according to, article, reference, ref, addressed in, discussed in, in]
  same: [ibid, ibidem, idem, id]
  cited_before: [op. cit, op cit, loc. cit]
  format: [pdf, doc, xls, xlsx, video, subscription required, registration required, dead link, permanent dead link]
  not_title: [the original, original, archived, archive, pdf, pdf format, here, link, online, full text, preview, book preview, abstract, online version, available online]
  genre: [press release, thesis, phd thesis, phd, report, podcast, interview, speech, map, motion picture, dvd]
  particle: [van, von, de, der, den, del, della, di, da, dos, das, du, la, le, ter, ten, al, el, bin, ibn, zu, st]
  name_suffix: [jr, sr, ii, iii, iv]
  legal_form: [inc, ltd, llc, co, corp, plc, gmbh]
  # What shows that a name is a publisher's, a periodical's, an institution's or a town's. Sources are in any language.
  publisher: [press, presses, books, publishing, publisher, publishers, publications, publication, company, sons,
    verlag, éditions, editions, editora, editorial, ediciones, edições, editore, edizioni, uitgeverij, uitgevers, förlag,
    forlag, wydawnictwo, izdevniecība, издательство, nxb, yayınları, routledge, springer, wiley, elsevier, penguin,
    macmillan, blackwell, brill, gruyter, harpercollins, mcgraw, prentice, pearson, palgrave, longman, norton, knopf,
    doubleday, bloomsbury, mcfarland, ashgate, greenwood, praeger, gallimard, suhrkamp, reclam, clarendon, methuen,
    inc, ltd, llc, co, corp, plc, gmbh]
  publisher_ending: [書店, 书店, 出版社, 出版, 書房, 書局, 书局, 書院, 출판사, verlag, förlag, forlag]
  periodical_ending: [zeitung, zeitschrift, dagblad, weekblad, krant, 新聞, 日報, 日报]
  institution_ending: [verwaltung, ministerium, bundesamt, landesamt, stiftung, 大学, 大學]
  periodical: [journal, times, post, news, magazine, review, quarterly, bulletin, proceedings, transactions, annals,
    herald, tribune, gazette, guardian, telegraph, observer, chronicle, daily, weekly, monthly, newsday, independent,
    economist, encyclopedia, encyclopaedia, encyclopædia, dictionary, zeitung, zeitschrift, revue, revista, rivista,
    jornal, diario, dagblad, krant, courant, tijdschrift, tidning, gazeta, газета, журнал, báo]
  institution: [university, college, institute, institution, academy, school, museum, library, archives, ministry,
    department, government, parliament, senate, congress, council, committee, commission, agency, authority, bureau,
    office, administration, service, survey, statistics, foundation, trust, fund, society, société, sociedad, gesellschaft, association, federation,
    union, organization, organisation, centre, center, bank, nations, unesco, nasa, universität, université, universidad,
    universidade, università, universiteit, institut, instituto, istituto, instituut, ministerium, ministère, ministerio,
    ministério, ministero, ministerie, gobierno, gobiernu, governo, gouvernement, parlamento, departamento, amt, bundesamt,
    stiftung, stichting, fondation, fundación, fundação, fundashon, museo, musée]
  place: [london, new york, new york city, oxford, cambridge, boston, chicago, washington, washington d c, washington dc,
    philadelphia, princeton, berkeley, los angeles, san francisco, baltimore, new haven, ithaca, stanford, toronto,
    montreal, ottawa, edinburgh, glasgow, manchester, dublin, cardiff, sydney, melbourne, paris, berlin, leipzig, munich,
    münchen, stuttgart, frankfurt, frankfurt am main, hamburg, köln, bonn, wiesbaden, tübingen, göttingen, heidelberg,
    vienna, wien, zürich, geneva, genève, basel, bern, rome, roma, milan, milano, torino, firenze, madrid, barcelona,
    lisboa, lisbon, amsterdam, leiden, the hague, den haag, brussels, bruxelles, copenhagen, stockholm, oslo, helsinki,
    warsaw, warszawa, kraków, prague, praha, budapest, athens, istanbul, ankara, moscow, москва, м, спб, л, київ, riga,
    cairo, beirut, tehran, jerusalem, delhi, new delhi, calcutta, kolkata, mumbai, dhaka, beijing, shanghai, hong kong,
    tokyo, seoul, singapore, hanoi, hà nội, jakarta, méxico, buenos aires, são paulo, rio de janeiro, uk, usa, england,
    united kingdom, united states, france, germany]
  organisation: [academy, administration, agency, alliance, american, archive, archives, assembly, associated,
    associates, association, australia, authority, bank, bbc, board, books, british, bureau, business, canada, census,
    center, centers, centre, channel, church, city, club, college, commission, committee, communications, company,
    conference, congress, consortium, consulting, contributors, corporation, correspondent, council, county, court, daily,
    data, department, dept, desk, digital, division, editor, editorial, editors, education, encyclopedia, energy,
    entertainment, european, federal, federation, force, forum, foundation, france-presse, fund, gazette, global,
    government, group, guardian, health, herald, heritage, historic, house, india, institute, institution,
    international, journal, kingdom, laboratory, league, library, limited, magazine, media, ministry, museum,
    music, national, nations, network, news, newsroom, observatory, of, office, online, organisation, organization,
    parliament, party, post, press, program, programme, project, publications, publishers, publishing, radio, records,
    report, reporter, reporters, research, reuters, review, royal, school, science, senate, service, services,
    society, sport, sports, staff, state, states, statistics, studios, survey, systems, team, television, the, times,
    today, tribune, trust, tv, union, united, university, watch, web, weekly, wire, world, writer, writers]
