related_sections: 関連項目, 関連記事
closing_sections: 脚注, 注釈, 出典, 参考文献, 外部リンク, 参考資料, 関連文献, 脚注・出典, 注, 註, 参照
infobox: 基礎情報*, 生物分類表, 日本の市, 日本の町村, 駅情報, ActorActress, サッカー選手, 政治家, 声優
stub: "*スタブ, *stub"
ordinary: 節スタブ, 節stub, Sectstub
disambiguation: Aimai, 曖昧さ回避, 人名の曖昧さ回避, 地名の曖昧さ回避, 山の曖昧さ回避
stub_categories: "*スタブ, *スタブ項目, *スタブ記事"
disambiguation_categories: "*曖昧さ回避"
disambiguation_titles: "* (曖昧さ回避)"
furniture: >-
  Normdaten, 脚注ヘルプ, リンク切れ, 出典の明記, 参照方法, 独自研究, 単一の出典, 複数の問題, 更新, 特殊文字, Commons&cat,
  Sisterlinks, ウィキポータルリンク, ウィキプロジェクトリンク, Portal, Good article, Featured article, 先代次代, Anchors, Maplink2
