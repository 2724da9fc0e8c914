# Written by scripts/gather_languages.py.
name: Tûnsî
months: [Jānfī, Fīvrī, Māris, Avrīl, Mēy, Jweñ, Jwīlye, Ūt, Siptombir, Uktobir, Nuvombir, Disombir]
months_genitive: [Jānfī, Fīvrī, Māris, Avrīl, Mēy, Jweñ, Jwīlye, Ūt, Siptombir, Uktobir, Nuvombir, Disombir]
months_short: [Jan., .Fiv, Māris, Avr., Mēy, Jweñ, Jwi., Ūt, Sep., Okt., .Nov, Des.]
weekdays: [Il-Eḩed, Il-Iŧnīn, Iŧ-Ŧlēŧ, Il-Irbģe, Il-Xmīs, Ij-Jimģe, Is-Sibt]
weekdays_short: [Il-Eḩed, Ŧnn., Ŧlŧ., Erb., Xms., Jum., Is-sibt]
messages: {and: ' w', blanknamespace: (Ra'īsī), editsection: Beddil iş-şafḩa, hide: Xabbī, mainpage: Il-Pāj il-ewelēniye, show: Warrī, toc: Koñtënü}
