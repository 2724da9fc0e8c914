# One row for each scheme. Its name is also a parameter of the cite templates.
#   value    the pattern of a value; where it has a group, the group is kept
#   labels   what stands before a value in free text
#   params   further parameter names
#   drop     characters that are only layout
#   layout   where hyphens belong; each # is one character
#   case     lower or upper, where the scheme ignores case
#   check    the check digit: isbn, mod11, ean or mod11-2
#   urls     by the first two labels of the host (without www), what stands before a value in an address
#   url_end  what ends the value in an address, where its own pattern would run on
#   shared   true where one value covers many works, so that it never names one

doi:
  value: '10\.\d{4,9}(?:\.\d+)?/[^\s\x00-\x1f"]+'
  labels: [doi, DOI, Doi]
  case: lower
  urls: {doi.org: '/', dx.doi: '/', any: '/(?:doi|article|chapter|book|content/pdf)(?:/[a-z]+)?/'}
  url_end: '[?#&]|;jsessionid|(?:/(?:abstract|full|pdf|epdf|meta|html|summary|fulltext\.html)|\.pdf)?/?(?:$|[?#])'
isbn:
  value: '97[89](?:[-‐‑– \u00a0]?\d){10}(?!\d)|\d(?:[-‐‑– \u00a0]?\d){8}[-‐‑– \u00a0]?[\dXx](?!\d)'
  labels: [ISBN-13, ISBN-10, ISBN, isbn]
  params: [isbn13, isbn10, isbn1]
  drop: "-‐‑– \u00a0"
  case: upper
  check: isbn
issn:
  value: '\d{4}[-‐‑– ]?\d{3}[\dXx]'
  labels: [ISSN, eISSN]
  params: [eissn]
  drop: "-‐‑– "
  layout: "####-####"
  case: upper
  check: mod11
  shared: true
ismn: {value: '979-?0(?:[- ]?\d){9}', labels: [ISMN], drop: "- ", check: ean}
isni:
  value: '(?:\d{4}[- ]?){3}\d{3}[\dXx]'
  labels: [ISNI]
  drop: "- "
  case: upper
  check: mod11-2
  urls: {isni.org: '/(?:isni/)?'}
  shared: true
pmid:
  value: '[1-9]\d{0,8}(?!\d)'
  labels: [PMID, PubMed]
  urls: {pubmed.ncbi: '/', ncbi.nlm: '/(?:m/)?pubmed/', pubmed.gov: '/', europepmc.org: '/(?:abstract|article)/MED/'}
pmc:
  value: '(?:PMC|pmc)?([1-9]\d{0,8})(?!\d)'
  labels: [PMCID, PMC]
  params: [pmcid]
  urls: {ncbi.nlm: '/pmc/articles/', pmc.ncbi: '/articles/', europepmc.org: '/articles/'}
arxiv:
  value: '(\d{4}\.\d{4,5}|[a-z-]{2,16}(?:\.[A-Z]{2})?/\d{7})(?:v\d+)?'
  labels: [arXiv, arxiv, ArXiv]
  params: [eprint]
  urls: {arxiv.org: '/(?:abs|pdf|html)/'}
biorxiv:
  value: '(?:10\.1101/)?((?:\d{4}\.\d\d\.\d\d\.)?\d{6,8})'
  labels: [bioRxiv]
  urls: {biorxiv.org: '/content/'}
medrxiv:
  value: '(?:10\.1101/)?(\d{4}\.\d\d\.\d\d\.\d{8})'
  labels: [medRxiv]
  urls: {medrxiv.org: '/content/'}
chemrxiv:
  value: '(?:10\.26434/)?(chemrxiv[-.][\w.-]*\w|[0-9a-f]{24}|\d{6,9})'
  labels: [chemRxiv, ChemRxiv]
  urls: {chemrxiv.org: '/engage/chemrxiv/article-details/'}
bibcode:
  value: '\d{4}[A-Za-z][-\w.&]{13}[A-Za-z.]'
  labels: [Bibcode, bibcode]
  urls: {ui.adsabs: '/#?abs/', adsabs.harvard: '/(?:abs|full)/'}
hdl:
  value: '\d[\d.]*/[^\s\x00-\x1f?#]+'
  labels: [hdl, Handle]
  params: [handle]
  urls: {hdl.handle: '/'}
oclc:
  value: '(?:ocm|ocn|on)?0*(\d{1,12})'
  labels: [OCLC]
  urls: {worldcat.org: '/(?:title/(?:[^/]+/oclc/)?|oclc/)(?=\d+(?:$|[/?&#]))', search.worldcat: '/(?:title|oclc)/'}
jstor:
  value: '(?:10\.2307/)?(\d+(?![\d.]\d)|[a-z][\w.]*\d|10\.\d{4,5}/[\w.-]*\w)'
  labels: [JSTOR]
  urls: {jstor.org: '/(?:stable|pss|discover)/(?:pdf(?:plus)?/)?'}
s2cid:
  value: '\d{1,12}'
  labels: [S2CID, CorpusID]
  urls: {api.semanticscholar: '/CorpusID:'}
lccn:
  value: '[a-z]{0,3} ?\d{2,4}-?\d{1,6}'
  labels: [LCCN]
  drop: " "
  urls: {lccn.loc: '/'}
ol:
  value: '(?:OL)?(\d+[AMW])'
  labels: [OL]
  urls: {openlibrary.org: '/(?:books|works)/'}
gnd:
  value: '\d{1,10}-?[\dX]'
  labels: [GND]
  urls: {d-nb.info: '/gnd/'}
  shared: true
dnb: {value: '\d{8,9}[\dX]', labels: [DNB], urls: {d-nb.info: '/'}}
ark:
  value: '(?:ark:)?/?(\d{5}/\w+)'
  labels: [ark, ARK]
  urls: {n2t.net: '/', gallica.bnf: '/', catalogue.bnf: '/', ark.cdlib: '/'}
internet_archive:
  value: '[A-Za-z0-9][\w.-]*\w'
  params: [ia]
  urls: {archive.org: '/(?:details|stream)/'}
rfc:
  value: '0*(\d{1,5})(?!\d)'
  labels: [RFC]
  urls: {tools.ietf: '/(?:html|rfc)/rfc', datatracker.ietf: '/doc/(?:html/)?rfc', rfc-editor.org: '/(?:rfc|info)/rfc', ietf.org: '/rfc/rfc'}
osti: {value: '\d{4,9}', labels: [OSTI], urls: {osti.gov: '/(?:biblio|servlets/purl)/'}}
google_books:
  value: '[\w-]{12}(?![\w-])'
  urls: {books.google: '/books[^?]*\?(?:[^#]*?&)?id=', google.com: '/books/edition/[^/]*/', google.co: '/books/edition/[^/]*/'}
gutenberg:
  value: '\d{1,6}(?!\d)'
  labels: [Gutenberg]
  urls: {gutenberg.org: '/(?:ebooks|etext|files|cache/epub)/'}
asin:
  value: '[0-9A-Z]{10}(?![0-9A-Z])'
  labels: [ASIN]
  urls: {amazon.com: &amazon '/(?:[^/]+/)?(?:dp|gp/product)/', amazon.co: *amazon, amazon.de: *amazon, amazon.fr: *amazon}
ssrn:
  value: '\d{3,8}'
  labels: [SSRN]
  urls: {ssrn.com: '/abstract=', papers.ssrn: '/sol3/papers\.cfm\?abstract_id='}
zbl:
  value: '\d{4}\.\d{5}|\d{7,8}'
  labels: [Zbl, zbMATH]
  params: [zbmath]
  urls: {zbmath.org: '/(?:\?(?:format=complete&)?q=an:)?'}
jfm: {value: '\d\d\.\d{4}\.\d\d', labels: [JFM]}
mr:
  value: '(?:MR)?0*(\d{4,8})'
  labels: [MR]
  urls: {mathscinet.ams: '/mathscinet-getitem\?mr=', ams.org: '/mathscinet-getitem\?mr='}
citeseerx: {value: '10\.1\.1\.\d+\.\d+', labels: [CiteSeerX]}
wikidata: {value: 'Q[1-9]\d*', labels: [Wikidata], urls: {wikidata.org: '/(?:wiki|entity)/'}}
imdb: {value: '(?:tt|nm|co)\d{7,9}', labels: [IMDb], urls: {imdb.com: '/(?:title|name|company)/'}}
