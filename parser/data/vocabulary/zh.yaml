related_sections: 参见, 參見, 参看, 參看, 相关条目, 相關條目, 另见, 另見, 参阅, 參閱
closing_sections: >-
  参考文献, 參考文獻, 参考资料, 參考資料, 参考来源, 參考來源, 外部链接, 外部連結, 外部鏈接, 外部连结, 外部連接, 外部连接, 注释, 註釋, 注釋, 脚注, 腳註, 註腳,
  延伸阅读, 延伸閱讀, 来源, 來源, 资料来源, 資料來源, 参考, 參考, 参考书目, 參考書目, 引用
infobox: "*信息框, *資訊框, Speciesbox, Automatic taxobox, Chembox, 藝人, 艺人"
stub: "*小作品"
disambiguation: 消歧义, 消歧義, Dab, Hndis, Geodis
stub_categories: "*小作品"
disambiguation_categories: "*消歧义, *消歧義, 全部消歧義頁面"
disambiguation_titles: "* (消歧义), * (消歧義)"
furniture: >-
  NoteTA, Portal, Portal bar, Unreferenced, Refimprove, Expand, Expand language, Update, Fact, 来源请求, 來源請求, 失效链接,
  Good article, Featured article, Sister project links, Multiple issues, 规范控制, 權威控制
