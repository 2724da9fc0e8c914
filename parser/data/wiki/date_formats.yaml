# Written by scripts/gather_languages.py.
ar: {time: 'H:i', date: j xg Y, both: 'H:i، j xg Y', pretty: j F, monthonly: F Y}
be: {time: 'H:i', date: j xg Y, both: 'H:i, j xg Y', pretty: j F, monthonly: F Y}
be-tarask: {time: 'H:i', date: j xg Y, both: 'H:i, j xg Y', pretty: j F, monthonly: F Y}
br: {time: 'H:i', date: j M Y, both: 'j M Y "da" H:i', pretty: j F, monthonly: F Y}
ca: {time: 'H:i', date: j M Y, both: 'H:i, j M Y', pretty: j F, monthonly: F Y}
cdo: {time: 'H:i', date: Y "nièng" n "nguŏk" j "hô̤" (l), both: 'Y "nièng" n "nguŏk" j "hô̤" (D) H:i'}
ce: {time: 'H:i', date: 'Y, j F', both: 'Y, j F, H:i'}
ckb: {time: '‏H:i', date: ‏jی xg Y, both: '‏H:i، jی xg Y', pretty: j F, monthonly: F Y}
crh-cyrl: {time: 'H:i', date: Y "с." xg j, both: 'H:i, Y "с." xg j', pretty: F j, monthonly: Y F}
crh-latn: {time: 'H:i', date: Y "s." xg j, both: 'H:i, Y "s." xg j', pretty: F j, monthonly: Y F}
cs: {time: 'H:i', date: j. n. Y, both: 'j. n. Y, H:i'}
cu: {time: 'H:i', date: 'xg j числа, Y', both: 'H:i, xg j числа, Y', pretty: F j, monthonly: F Y}
cy: {time: 'H:i', date: j F Y, both: 'H:i, j F Y', pretty: j F, monthonly: F Y}
da: {time: 'H:i', date: j. F Y, both: 'j. M Y, H:i', pretty: j F, monthonly: F Y}
de: {time: 'H:i', date: j. F Y, both: 'H:i, j. M Y', pretty: j F, monthonly: F Y}
dsb: {time: 'H:i', date: j. xg Y, both: 'j. xg Y, H:i', pretty: j F, monthonly: F Y}
el: {time: 'H:i', date: j xg Y, both: 'H:i, j xg Y', pretty: j F, monthonly: F Y}
en: {time: 'H:i', date: j F Y, both: 'H:i, j F Y', pretty: j F, monthonly: F Y}
eo: {time: 'H:i', date: j M. Y, both: 'H:i, j M. Y', pretty: j F, monthonly: F Y}
es: {time: 'H:i', date: j M Y, both: 'H:i j M Y', pretty: j F, monthonly: F Y}
et: {time: 'H:i', date: j. F Y, both: 'j. F Y, "kell" H:i', pretty: j F, monthonly: F Y}
fa: {time: '‏H:i', date: ‏j xg Y, both: '‏j xg Y، ساعت H:i', pretty: j F, monthonly: F Y}
fi: {time: H.i, date: j. F"ta" Y, both: j. F"ta" Y "kello" H.i}
fo: {time: 'H:i', date: j. M Y, both: 'j. M Y "kl." H:i', pretty: j F, monthonly: F Y}
fr: {time: 'H:i', date: j F Y, both: 'j F Y à H:i', pretty: j F, monthonly: F Y}
frp: {time: 'H:i', date: j F Y, both: 'j F Y "a" H:i', pretty: j F, monthonly: F Y}
fur: {time: 'H:i', date: j "di" M Y, both: 'j "di" M Y "a lis" H:i', pretty: j F, monthonly: F Y}
fy: {time: H.i, date: j M Y, both: 'j M Y, H.i'}
gl: {time: 'H:i', date: j \d\e F \d\e Y, both: 'j \d\e F \d\e Y "ás" H:i', pretty: j F, monthonly: F Y}
grc: {time: 'H:i', date: j xg Y, both: 'H:i, j xg Y', pretty: j F, monthonly: F Y}
he: {time: 'H:i', date: j xg Y, both: 'H:i, j xg Y', pretty: j F, monthonly: F Y}
hr: {time: 'H:i', date: j. F Y., both: 'H:i, j. F Y.'}
hsb: {time: 'H:i', date: j. xg Y, both: 'j. xg Y, H:i', pretty: j F, monthonly: F Y}
hsn: {time: 'H:i', date: Y年n月j日 (l), both: 'Y年n月j日 (D) H:i'}
hu: {time: 'H:i', date: Y. F j., both: 'Y. F j., H:i', pretty: F j, monthonly: Y F}
hy: {time: 'H:i', date: j xg Y, both: 'H:i, j xg Y', pretty: j F, monthonly: F Y}
id: {time: H.i, date: j F Y, both: j F Y H.i, pretty: j F, monthonly: F Y}
is: {time: 'H:i', date: j. F Y, both: 'j. F Y "kl." H:i'}
it: {time: 'H:i', date: j M Y, both: 'H:i, j M Y', pretty: j F, monthonly: F Y}
ja: {time: 'H:i', date: Y年n月j日 (D), both: 'Y年n月j日 (D) H:i'}
kaa: {time: 'H:i', date: Y "j." xg j, both: 'H:i, Y "j." xg j', pretty: F j, monthonly: Y F}
kea: {time: 'H:i', date: j \d\i F \d\i Y, both: 'H:i, j \d\i F \d\i Y', pretty: j F, monthonly: F Y}
kk-arab: {time: '‏H:i', date: ‏Y "ج." xg j, both: '‏H:i، Y "ج." xg j', pretty: F j, monthonly: Y F}
kk-cyrl: {time: 'H:i', date: Y "ж." xg j, both: 'H:i, Y "ж." xg j', pretty: F j, monthonly: Y F}
kk-latn: {time: 'H:i', date: Y "j." xg j, both: 'H:i, Y "j." xg j', pretty: F j, monthonly: Y F}
km: {time: 'ម៉ោងH:i', date: l ទីd F ឆ្នាំY, both: 'ម៉ោងH:i l ទីd F ឆ្នាំY'}
ko: {time: 'H:i', date: Y년 M월 j일 (D), both: 'Y년 M월 j일 (D) H:i'}
ko-kp: {time: 'H:i', date: Y년 M월 j일 (D), both: 'Y년 M월 j일 (D) H:i'}
la: {time: 'H:i', date: j xg Y, both: 'H:i, j xg Y', pretty: j F, monthonly: F Y}
li: {time: 'H:i', date: j M Y, both: 'j M Y H:i', pretty: j F, monthonly: F Y}
lt: {time: 'H:i', date: j F Y, both: 'H:i, j F Y', pretty: j F, monthonly: F Y}
lv: {time: H.i, date: Y". gada" j. F, both: 'Y". gada" j. F", plkst." H.i', pretty: j F, monthonly: Y". gada" F}
lzh: {time: H時i分, date: Y年n月j日 （l）, both: Y年n月j日 （D） H時i分}
mk: {time: 'H:i', date: j F Y, both: 'H:i, j F Y', pretty: j F, monthonly: F Y}
ms: {time: 'H:i', date: j F Y, both: 'H:i, j F Y', pretty: j F, monthonly: F Y}
ms-arab: {time: 'H:i', date: j F Y, both: 'H:i, j F Y', pretty: j F, monthonly: F Y}
my: {time: 'H:i', date: j F Y, both: ' H:i"၊" j F Y'}
nan: {time: 'H:i', date: Y-"nî" n-"goe̍h" j-"ji̍t" (l), both: 'Y-"nî" n-"goe̍h" j-"ji̍t" (D) H:i'}
nb: {time: 'H:i', date: j. M Y, both: 'j. M Y "kl." H:i', pretty: j F, monthonly: F Y}
nds: {time: 'H:i', date: j. M Y, both: 'H:i, j. M Y', pretty: j F, monthonly: F Y}
nds-nl: {time: 'H:i', date: j M Y, both: 'H:i, j M Y', pretty: j F, monthonly: F Y}
nl: {time: 'H:i', date: j M Y, both: 'j M Y H:i', pretty: j F, monthonly: F Y}
nn: {time: 'H:i', date: j. F Y, both: 'j. F Y "kl." H:i'}
nod: {time: 'H:i', date: j F Y, both: 'H:i, j F Y', pretty: j F, monthonly: F Y}
oc: {time: H.i, date: j F "de" Y, both: j F "de" Y "a" H.i}
pl: {time: 'H:i', date: j M Y, both: 'H:i, j M Y', pretty: j xg, monthonly: F Y}
pnt: {time: 'H:i', date: j xg Y, both: 'H:i, j xg Y'}
pt: {time: H\hi\m\i\n, date: j \d\e F \d\e Y, both: H\hi\m\i\n \d\e j \d\e F \d\e Y, pretty: j F, monthonly: F Y}
pt-br: {time: H"h"i"min", date: j "de" F "de" Y, both: H"h"i"min" "de" j "de" F "de" Y, pretty: j F, monthonly: F Y}
ro: {time: 'H:i', date: j F Y, both: 'j F Y H:i', pretty: j F, monthonly: F Y}
ru: {time: 'H:i', date: j xg Y, both: 'H:i, j xg Y', pretty: j F, monthonly: F Y}
sah: {time: 'H:i', date: j xg Y, both: 'H:i, j xg Y', pretty: j F, monthonly: F Y}
sc: {time: 'H:i', date: j M Y, both: 'H:i, j M Y', pretty: j F, monthonly: F Y}
se: {time: G.i, date: xg j "b." Y, both: xg j "b." Y "dii." G.i, pretty: F j, monthonly: F Y}
sh: {time: 'H:i', date: j F Y, both: 'H:i, j F Y', pretty: j F, monthonly: F Y}
sh-latn: {time: 'H:i', date: j. xg Y., both: 'j. xg Y. u H:i', pretty: j. xg, monthonly: xg Y.}
sk: {time: 'H:i', date: j. F Y, both: 'H:i, j. F Y', pretty: j F, monthonly: F Y}
sl: {time: 'H:i', date: j. F Y, both: 'H:i, j. F Y'}
smn: {time: 'H:i', date: j. M Y, both: 'j. M Y "tme" H:i', pretty: j F, monthonly: F Y}
sms: {time: 'H:i', date: j. M Y, both: 'j. M Y "tme" H:i', pretty: j F, monthonly: F Y}
sq: {time: 'H:i', date: j F Y, both: 'j F Y H:i', pretty: j F, monthonly: F Y}
sr-ec: {time: 'H:i', date: j. F Y., both: 'H:i, j. F Y.'}
sr-el: {time: 'H:i', date: j. F Y., both: 'H:i, j. F Y.'}
sro: {time: 'H:i', date: j M Y, both: 'H:i, j M Y', pretty: j F, monthonly: F Y}
sv: {time: H.i, date: j F Y, both: j F Y "kl." H.i, pretty: j F, monthonly: F Y}
tg-cyrl: {time: 'H:i', date: j xg Y, both: 'H:i, j xg Y', pretty: j F, monthonly: F Y}
th: {time: 'H:i', date: j F xkY, both: 'H:i, j F xkY'}
tr: {time: H.i, date: j F Y, both: 'H.i, j F Y', pretty: j F, monthonly: F Y}
tt-cyrl: {time: 'H:i', date: j M Y, both: 'j M Y, H:i', pretty: j F, monthonly: F Y}
tt-latn: {time: 'H:i', date: j M Y, both: 'j M Y, H:i', pretty: j F, monthonly: F Y}
uk: {time: 'H:i', date: j xg Y, both: 'H:i, j xg Y', pretty: j F, monthonly: F Y}
ur: {time: 'H:i', date: j xg Yء, both: 'H:i، j xg Yء', pretty: j F, monthonly: F Y}
uz: {time: 'H:i', date: j-F Y, both: 'H:i, j-F Y', pretty: j-F, monthonly: F Y}
vi: {time: 'H:i', date: '"ngày" j "tháng" n "năm" Y', both: 'H:i, "ngày" j "tháng" n "năm" Y'}
vo: {time: 'H:i', date: Y F j"id", both: 'H:i, Y F j"id"'}
wa: {time: 'H:i', date: j F Y, both: 'j F Y à H:i', pretty: j F, monthonly: F Y}
wuu: {time: 'H:i', date: Y年n月j号 (D), both: 'Y年n月j号 (D) H:i'}
yue: {time: 'H:i', date: Y年n月j號 (l), both: 'Y年n月j號 (D) H:i'}
zh-hans: {time: 'H:i', date: Y年n月j日 (l), both: 'Y年n月j日 (D) H:i'}
zh-tw: {time: 'H:i', date: Y年n月j日 (l), both: 'Y年n月j日 (D) H:i'}
