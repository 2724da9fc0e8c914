# As the cite templates render.
- ref: >-
    Lund, A. B.; Berg, Ida (March 3, 2011). [https://web.archive.org/web/2012/http://a.example/b "Pods in 2010"] (PDF).
    ''The Daily Pod''. Pod Trust. Archived from [http://a.example/b the original] (PDF) on May 4, 2012. Retrieved
    January 5, 2013.
  authors: Lund, A. B.; Berg, Ida
  title: Pods in 2010
  container: The Daily Pod
  publisher: Pod Trust
  date: March 3, 2011
  url: http://a.example/b
  archive_url: https://web.archive.org/web/2012/http://a.example/b
  archive_date: May 4, 2012
  access_date: January 5, 2013
- ref: >-
    Lund, A.; et al. (2007). "Why pods?". ''Legumes''. '''27''' (3): 693–698. Bibcode:2007Legum..27..693L.
    doi:10.1234/0272(2007)27[693:WP]2.0.CO;2. PMC 123. PMID 456.
  type: article-journal
  authors: Lund, A.
  title: Why pods?
  volume: "27"
  issue: "3"
  pages: 693–698
  identifiers: {bibcode: 2007Legum..27..693L, doi: "10.1234/0272(2007)27[693:wp]2.0.co;2", pmc: "123", pmid: "456"}
- ref: >-
    Lund, A. (2002) [1950]. "Roots". In Berg, Ida; Hale, Tom (eds.). ''Beans''. Vol. 2 (3rd ed.). Oslo: Pod Press.
    pp. 22–32. ISBN 978-0-306-40615-7 – via Pod Library.
  type: chapter
  title: Roots
  container: Beans
  editors: Berg, Ida; Hale, Tom
  original_date: "1950"
  volume: "2"
  edition: 3rd
  place: Oslo
  publisher: Pod Press
  pages: 22–32
  via: Pod Library
- {ref: "Lund, A. (2009). Berg, Ida (ed.). ''Beans''. Translated by Hale, Tom. Pod Press.", authors: "Lund, A.", editors: "Berg, Ida", translators: "Hale, Tom", publisher: Pod Press}
- {ref: "Berg, Ida, ed. (2009). ''Beans'' (in French). Pod Press.", editors: "Berg, Ida", language: French, title: Beans}
- {ref: "[http://a.example/b \"Harvest\"]. ''Census 2010''. Pod Office 1999. 2014. Retrieved May 1, 2015.", year: 2014, container: Census 2010}
- {ref: "[http://a.example/b \"Harvest\"]. Pod Trust. Retrieved May 1, 2015. It was in 1985, or so they say, that all of it began.", year: null, note: "It was in 1985, or so they say, that all of it began."}
- {ref: "Lund, A. (Spring 2003). \"Pods\". ''Legumes''. 12: 5.", year: 2003, volume: "12", pages: "5"}
- {ref: "Lund, A. (2003). \"Pods\". ''Legumes''. 12. JSTOR 123.", volume: "12", identifiers: {jstor: "123"}}
- {ref: "Lund, A. (2003). \"Pods\". ''Legumes''. Vol. 12, no. 4. pp. 1–2.", volume: "12", issue: "4"}
- {ref: "\"Pods\". ''Legumes''. 12 (4). Fall 2003.", year: 2003, issue: "4", publisher: ""}
- {ref: "Lund, A. (2003). \"Pods\". ''Legumes''. New Series. 12 (Suppl. 1): S1–S9.", volume: "12", issue: Suppl. 1, pages: S1–S9}
- {ref: "Lund, A. (1999). [http://a.example/b ''The ''Beagle'' Years: A Life'']. Pod Press.", title: "The Beagle Years: A Life"}
- {ref: "Lund, A. (1999). [http://a.example/b \"2010\"]. Pod Press.", title: "2010"}
- {ref: "Lund, A. (1999). [http://a.example/b ''1984'']. Pod Press.", title: "1984"}
- {ref: "[http://a.example/b \"Archive\"]. Pod Press.", title: Archive}
- {ref: "Lund, A. (1999). [http://a.example/b \"Fèves\"] [Beans] (in French). Pod Press.", title: Fèves, publisher: Pod Press}
- {ref: "O'Neil, Jo (2001). [http://a.example/b \"The 'best' bean\"] (Press release). Pod Co.", title: The 'best' bean, genre: Press release, authors: "O'Neil, Jo"}
- {ref: "Ida Berg; Tom Hale (2016), [http://a.example/b ''Beans''] (Second ed.), p. 208, ISBN 9780306406157", authors: "Berg, Ida; Hale, Tom", edition: Second, locator: p. 208}
- {ref: "Office of the chief bean counter for the northern isles (2016). \"Beans\".", authors: =Office of the chief bean counter for the northern isles, year: 2016}
- {ref: "Lund, A. (2008). \"Pods\". ''Legumes''. 1784 (1): 94–9.", volume: "1784", year: 2008}
- {ref: "Lund, A. (2008). \"Pods\". ''Legumes''. 1–2: 23–28.", volume: 1–2, pages: 23–28}
- {ref: "Hale, J. Ed (2019). ''Beans''.", authors: "Hale, J. Ed"}
- {ref: "Anonymous (\"A Farmer\") (1863). \"Pods\".", title: Pods, year: 1863}
# Other styles.
- {ref: "Lund, A. B., & Berg, I. (1980). A view of pods. ''Legumes, 35''(2), 942–946.", authors: "Lund, A. B.; Berg, I.", title: A view of pods, container: Legumes, volume: "35", issue: "2", pages: 942–946}
- {ref: "Lund, M. (1965). Pods and roots. In G. J. Berg (Ed.), ''Beans'' (pp. 3–9). Oslo: Pod Press.", title: Pods and roots, editors: "Berg, G. J.", container: Beans, pages: 3–9}
- {ref: "Lund AB, Berg I, Hale T. Pods in the north. N Legume J. 2001;12(3):45-67. PMID 123", authors: "Lund, AB; Berg, I; Hale, T.", title: Pods in the north, container: N Legume J, year: 2001, volume: "12", pages: 45-67}
- {ref: "Lund AB, Berg I (2009) A short update on pods. Clim Change 92: 99–107", title: A short update on pods, container: Clim Change, volume: "92"}
- {ref: "Ida Berg, ''Beans of the North'' (Oslo: Pod Press, 2016), 45.", authors: "Berg, Ida", place: Oslo, publisher: Pod Press, year: 2016, locator: p. 45, type: book}
- {ref: "Ida Berg, \"Pods,\" ''Legumes'' 12, no. 3 (1999): 45–67.", title: Pods, volume: "12", issue: "3", year: 1999, pages: 45–67}
- {ref: "Berg, Ida, and Tom Hale. \"Pods.\" ''Legumes'', vol. 12, no. 3, 1999, pp. 45-67.", authors: "Berg, Ida; Hale, Tom", volume: "12", year: 1999, pages: 45-67}
- {ref: "I. Berg and T. van Hale, \"Pods,\" in ''Proc. Beans'', 1999, pp. 1–4.", authors: "Berg, I.; van Hale, T.", container: Proc. Beans, year: 1999}
- {ref: "Berg, I. 2004. Pods of the north. Legumes, 30:703-719.", year: 2004, title: Pods of the north, container: Legumes, volume: "30"}
- {ref: "Berg, Ida. Beans: A Memoir. Pod Press, 1958, p. 6", authors: "Berg, Ida", title: "Beans: A Memoir", publisher: Pod Press, locator: p. 6}
- {ref: "Richard W. Hale, Ida Berg – [http://a.example/b ''Beans''], Pod Press, 2006", authors: "Hale, Richard W.; Berg, Ida"}
- {ref: "''Beans'' by Ida Berg – 1932 – Pod & Sons.", authors: "Berg, Ida", year: 1932, publisher: Pod & Sons}
- {ref: "16 June 2009, [http://a.example/b Pods seized], Pod News", title: Pods seized, day: 16, authors: ""}
- {ref: "[http://a.example/b \"Pods\", ''Legumes'', May 1999]", title: Pods, container: Legumes, year: 1999}
- ref: "\"[http://a.example/b Pods] {{webarchive|url=https://web.archive.org/web/20120504/http://a.example/b|date=4 May 2012}}\". Pod News. 16 June 2011."
  title: Pods
  container: Pod News
  year: 2011
  archive_date: 4 May 2012
- {ref: "Ida Berg, ''Beans'', vol. 1 (1898), [https://archive.org/details/beans01/page/46 p. 46].", title: Beans, locator: p. 46, identifiers: {internet_archive: beans01}}
- {ref: "Ida Berg, ''Beans'', Pod Press, 2015, p. 71: \"All beans, in 1900, were green.\"", year: 2015, quote: "All beans, in 1900, were green."}
- {ref: "http://a.example/b", url: "http://a.example/b", reasons: [no_title]}
- {ref: "doi:10.1234/abc.", identifiers: {doi: 10.1234/abc}}
- {ref: "Pod Trust annual accounts, 1941.", year: 1941, reasons: [unstructured]}
- {ref: "The figure is disputed by some, as is told at length in [http://a.example/b Pods].", title: Pods, note: "The figure is disputed by some, as is told at length in Pods."}
# Notes.
- {ref: "This excludes the islands.", note: This excludes the islands.}
- {ref: "In 2007, the figure was 115 for adults and rather less for all of their children.", note: "In 2007, the figure was 115 for adults and rather less for all of their children."}
- {ref: "The locals call it a \"flat bean\" or, in the hills, a ''fava''.", note: "The locals call it a \"flat bean\" or, in the hills, a fava."}
- {ref: "Also spelled ''Bene''.", note: Also spelled Bene.}
# A field only where the text shows what it is.
- {ref: "''Georgics'' 2.10–21.", title: Georgics, publisher: "", locator: 2.10–21, parse_status: clean}
- {ref: "Lund and Berg, \"Pods,\" JLS 12 (1951) 40.", type: article-journal, container: JLS, volume: "12", year: 1951}
- {ref: "Lund, A.B. and I.C. Berg. 2002. Elements of the Study of Beans and Peas. Pod Press, Green River, NJ.", title: Elements of the Study of Beans and Peas, publisher: Pod Press, place: "Green River, NJ", parse_status: clean}
- {ref: "Ida Berg, ''Beans'' (Budapest 1971)", publisher: "", place: Budapest, year: 1971}
- {ref: "Ida Berg, ''Beans'', Podville, 1971.", publisher: "", reasons: [unexplained_text]}
- {ref: "''Beans'', Series 2 Disc 10.", publisher: "", reasons: [unexplained_text]}
- {ref: "[http://greenpod.example/b Beans], Green Pod", container: Green Pod, parse_status: clean}
- {ref: "[http://a.example/b Beans], Green Pod", container: "", publisher: "", reasons: [unexplained_text]}
- {ref: "[http://a.example/b Beans], Ida Berg, The Pod Times, 3 May 2020", authors: "Berg, Ida", container: The Pod Times}
- {ref: "[http://a.example/b Beans], Ministry of Beans, Peas and Lentils", publisher: "Ministry of Beans, Peas and Lentils"}
- {ref: "[http://pod.example/b Beans | Pod]", title: Beans, container: Pod}
- {ref: "[http://a.example/b Beans, p. 2]", title: Beans, locator: p. 2}
- {ref: "Ida Berg, \"[http://a.example/b The \"best\" bean]\", ''Legumes''", authors: "Berg, Ida", title: The "best" bean}
- {ref: "[http://a.example/b Berg, Ida (2014). Roots of beans]. ''Legumes''.", authors: "Berg, Ida", title: Roots of beans, year: 2014}
- {ref: "''The Pod Times'', 3 May 2020, p. 4.", title: "", container: The Pod Times, day: 3}
# A date of access or of archiving is never the year, whether or not its word is known.
- {ref: "[http://a.example/b Beans] Pod Press. Läst 6 januari 2021.", year: null, access_date: 6 januari 2021}
- {ref: "[http://a.example/b Beans] Pod Press. Imefikiwa 6 Januari 2021.", year: null, reasons: [unexplained_text]}
- {ref: "[http://a.example/b Beans]. 6 Januari 2021 lekirike.", year: null, reasons: [unexplained_text]}
- {ref: "[http://a.example/b Beans]. Imefikiwa 2021.", year: null, reasons: [unexplained_text]}
- {ref: "[http://a.example/b Beans] [2021-01-06].", year: null, access_date: "2021-01-06"}
- {ref: "[http://a.example/b Beans] [https://web.archive.org/web/2012/http://a.example/b Imehifadhiwa] 4 Mei 2012.", year: null, archive_date: 4 Mei 2012}
