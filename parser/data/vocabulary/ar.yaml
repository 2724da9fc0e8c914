related_sections: انظر أيضا, انظر أيضًا, انظر أيضاً, طالع أيضا, طالع أيضًا
closing_sections: مراجع, المراجع, مصادر, المصادر, وصلات خارجية, روابط خارجية, ملاحظات, هوامش
infobox: صندوق معلومات*, معلومات *, بطاقة *
stub: بذرة*
disambiguation: توضيح
stub_categories: بذرة *
disambiguation_categories: صفحات توضيح
disambiguation_titles: "* (توضيح)"
furniture: شريط بوابات, ضبط استنادي, روابط شقيقة, تصنيف كومنز, وصلة مكسورة, بحاجة لمصدر
