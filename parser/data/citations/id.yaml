# The cite templates are the English ones.
roles:
  reuse: [r]
  pages: [rp]

tags:
  citation-needed: [butuh rujukan]
  dead-link: [pranala mati]

words:
  pages: [hlm, hal, halaman]
  and: [dan]
  others: [dkk]
  see: [lihat]
