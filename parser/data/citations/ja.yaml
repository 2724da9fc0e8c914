templates:
  webpage: [cite web2]
  article-newspaper: [cite news2]
  article-journal: [cite journal2]
  book: [cite book2]
  document: [citation2]

roles:
  reuse: [r]
  pages: [rp]

tags:
  citation-needed: [要出典, 要出典範囲]
  failed-verification: [出典無効]
  dead-link: [リンク切れ]

words:
  accessed_after: [閲覧, 参照]
  pages_after: [頁, ページ]
  editor: [編, 編著]
  others: [ほか, 他]
  same: [同上, 同書]
  cited_before: [前掲書, 前掲]
