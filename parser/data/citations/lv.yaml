templates:
  webpage: [tīmekļa atsauce]
  article-newspaper: [ziņu atsauce]
  article-journal: [publikācijas atsauce]
  book: [grāmatas atsauce]
  entry-encyclopedia: [enciklopēdijas atsauce]

roles:
  list: [atsauces]

words:
  accessed: [skatīts]
  pages_after: [lpp, lp, psl]
  editor: [red, sast]
  and: [un]
  others: [u.c, un citi]
  same: [turpat]
