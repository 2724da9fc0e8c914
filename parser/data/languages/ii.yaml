# Written by scripts/gather_languages.py.
name: ꆇꉙ
fallbacks: [zh-cn, zh-hans, zh, zh-hant]
weekdays: [ꆏꑍ, ꆏꊂꋍꑍ, ꆏꊂꑍꀕꇬꑌ, ꆏꊂꌕꑍꆏ, ꆏꊂꇖ, ꆏꊂꉬꑍ, ꆏꊂꃘꑍꄹꉇ]
messages: {mainpage: ꀨꏾꌠ}
