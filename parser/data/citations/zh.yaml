roles:
  list: [參考列表, 参考列表]
  reuse: [r]
  pages: [rp]

tags:
  citation-needed: [来源请求, 來源請求]
  failed-verification: [与来源不符]
  dead-link: [失效链接, 失效連結]

words:
  accessed_after: [查阅, 查閱]
  archived: [页面存档备份, 頁面存檔備份]
  archive_name: [存于互联网档案馆, 存於網際網路檔案館]
  pages_after: [页, 頁]
  editor: [编, 編, 主编, 主編]
  others: [等]
  see: [参见, 參見]
  same: [同上]
