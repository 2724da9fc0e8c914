# Written by scripts/gather_languages.py.
name: كوردي (عەرەبی)
fallbacks: [ku, ckb]
rtl: true
group_separator: ٬
decimal_separator: ٫
digits: ٠١٢٣٤٥٦٧٨٩
messages: {mainpage: دەستپێک}
