# Model-labelled from the templates' documentation. Any kind of white space counts as one space.
en:
  convert, default rounding and targets:
    "{{convert|42|km}}": 42 kilometres (26 mi)
    "{{convert|4200|km}}": 4,200 kilometres (2,600 mi)
    "{{convert|1.0|mi}}": 1.0 mile (1.6 km)
    "{{convert|2417|m}}": 2,417 metres (7,930 ft)
    "{{convert|1.91|m}}": 1.91 metres (6 ft 3 in)
    "{{convert|0.1|m}}": 0.1 metres (3.9 in)
    "{{convert|1.826|m|ftin|0}}": 1.826 metres (6 ft 0 in)
    "{{convert|82|kg}}": 82 kilograms (181 lb)
    "{{convert|82|kg|stlb}}": 82 kilograms (12 st 13 lb)
    "{{convert|250|ha}}": 250 hectares (620 acres)
    "{{convert|14|kn}}": 14 knots (26 km/h; 16 mph)
    "{{convert|600|t}}": 600 tonnes (590 long tons; 660 short tons)
    "{{convert|-12|C}}": −12 °C (10 °F)
    "{{convert|1500|C}}": 1,500 °C (2,730 °F)
    "{{convert|2|C-change}}": 2 °C (3.6 °F)
    "{{convert|4.2|ly|km}}": 4.2 light-years (4.0×10¹³ km)
    "{{convert|7|L/100km|mpgus}}": 7 litres per 100 kilometres (34 mpg‑US)
    "{{convert|120|PD/km2}}": 120 inhabitants per square kilometre (310/sq mi)
    "{{convert|16.1|hand}}": 16.1 hands (65 inches; 165 cm)
    "{{convert|2|Mach|km/h}}": Mach 2 (2,500 km/h)
    "{{convert|40|$/acre}}": $40 per acre ($99/ha)
  convert, ranges and parts:
    "{{cvt|30-45|cm}}": 30–45 cm (12–18 in)
    "{{convert|7|to(-)|9|km}}": 7 to 9 kilometres (4.3–5.6 mi)
    "{{convert|3|x|4|m}}": 3 by 4 metres (9.8 ft × 13.1 ft)
    "{{convert|30|+/-|5|C}}": 30 ± 5 °C (86 ± 9 °F)
    "{{convert|1.5|-|2|m}}": 1.5–2 metres (4 ft 11 in – 6 ft 7 in)
    "{{convert|6|ft|2|in}}": 6 feet 2 inches (1.88 m)
    "{{cvt|9|st|3|lb|kg}}": 9 st 3 lb (59 kg)
    "{{convert|3+1/4|in|mm}}": 3+1⁄4 inches (83 mm)
    "{{convert|2|to|4|e6km}}": 2 to 4 million kilometres (1.2×10⁶ to 2.5×10⁶ mi)
  convert, options:
    "{{convert|26|mi|km|adj=on}}": 26-mile (42 km)
    "{{convert|26|mi|km|adj=mid|-long}}": 26-mile-long (42 km)
    "{{convert|26|mi|km|abbr=off|sp=us}}": 26 miles (42 kilometers)
    "{{convert|26|mi|km|order=flip}}": 42 kilometres (26 mi)
    "{{convert|26|mi|km|disp=or}}": 26 miles or 42 kilometres
    "{{convert|26|mi|km|disp=sqbr}}": 26 miles [42 km]
    "{{convert|26|mi|km|disp=number}}": "42"
    "{{convert|26|mi|km|disp=x|, about }}": 26 miles, about 42 km
    "{{convert|26|mi|km|2}}": 26 miles (41.84 km)
    "{{convert|26|mi|km|sigfig=3}}": 26 miles (41.8 km)
    "{{convert|26|mi|km|round=5}}": 26 miles (40 km)
    "{{convert|26|mi|km|spell=In}}": Twenty-six miles (42 km)
    "{{convert|26|mi|km nmi|order=out}}": 42 kilometres (23 nmi)
    "{{convert|26|mm|in|frac=32}}": 26 millimetres (1+1⁄32 in)
    "{{convert|2600|mi|comma=off}}": 2600 miles (4200 km)
    "{{convert|26|e6acre|e6ha|abbr=unit}}": 26 million acres (11 million ha)
  convert, what cannot be converted:
    "{{convert|1200|to|1500|smoot}}": 1,200 to 1,500 smoot
    "{{convert|5|km|kg}}": 5 kilometres
    "{{convert|100|m3/a}}, {{convert|9|km/hs}}": 100 m3/a, 9 km/hs
    "{{convert|5|km|smoot}}, {{convert|5|ft|6|smoot}}": 5 km, 5 ft 6 smoot
    "{{convert|10|kg/h}}": 10 kilograms per hour (22 lb/h)
    "{{convert|several|km}}": several km
    "{{convert|2|Mach|altitude_ft=40000}}": 2 Mach
  numbers:
    "{{val|6.67|0.02|e=-11|u=m/s2}}": (6.67±0.02)×10⁻¹¹ m/s²
    "{{val|9.1093|(4)}} {{val|12|u=%}}": 9.1093(4) 12%
    "{{frac|8}} {{frac|3|8}} {{frac|2|3|8}} {{sfrac|3|8}}": 1⁄8 3⁄8 2+3⁄8 3/8
    "{{US$|2500000}} {{currency|4.5 billion|EUR}} {{format price|7654321}}": US$2,500,000 €4.5 billion 7.65 million
    "It cost $9 (${{inflation|US|9|1950}} in {{inflation/year|US}}) then.": It cost $9 then.
    "{{ordinal|21}} {{ordinal|111}} {{roman|1944}} {{round|2.675|2}} {{percentage|1|8|1}}": 21st 111th MCMXLIV 2.68 12.5%
    "{{height|m=1.84}}": 1.84 m (6 ft 1⁄2 in)
    "{{chem|PO|4|3-}} {{chem2|2Na + Cl2 -> 2NaCl}} {{chem2|Fe(3+)}}": PO₄³⁻ 2Na + Cl₂ → 2NaCl Fe³⁺
    "{{chem|C|''n''|H|2''n''+2}}": CₙH₂ₙ₊₂
    "{{coord|12|05|S|77|02|W|type:city}} {{coord|-1.5|36.8}}": 12°05′S 77°02′W 1.5°S 36.8°E
    "{{coord|10.5|20.25|format=dms}}{{coord|1|2|display=title}}": 10°30′N 20°15′E
    "{{sfrac|a + b|2}}, {{frac|1|n−1}}, {{sfrac|−1|2x}}, {{sqrt|x + 1}}, {{sqrt|2}}": (a + b)/2, 1⁄(n−1), −1/2x, √(x + 1), √2
    '<span class="sfrac">3<span class="sr-only">+</span><span class="num">a + b</span><span class="sr-only">/</span><span class="den">4</span></span>': 3+(a + b)/4
    '&radic;<span style="border-top:1px solid"><i>x</i> + 1</span>': √(x + 1)
  dates:
    "{{birth date and age|1970|3|9}}": March 9, 1970
    "{{death date and age|1990|3|8|1920|3|9|df=yes}}": 8 March 1990 (aged 69)
    "{{death year and age|1700|1640}}": 1700 (aged 59–60)
    "{{as of|2019|7|4}}, {{as of|2019|7|4|df=US|lc=y}}, {{as of|2019|since=y}}": As of 4 July 2019, as of July 4, 2019, Since 2019
    "{{date|2001-09-03}}, {{dts|2001|9|3}}, {{date|spring 2001}}": 3 September 2001, September 3, 2001, spring 2001
    "{{age in years and days|1999|12|31|2001|1|2}}": 1 year, 2 days
    "{{marriage|Ana|4 May 1980|1991|end=div}} {{circa|1200}} {{floruit|1300}}": Ana (m. 1980; div. 1991) c. 1200 fl. 1300
  languages:
    "{{lang-bn|নদী}}; {{lang-fa|رود|rud|river}}": "Bengali: নদী; Persian: رود, romanized: rud, lit. 'river'"
    "{{langx|sv|älv|lit=river}}; {{langx|sv|älv|label=none}}": "Swedish: älv, lit. 'river'; älv"
    "{{zh|s=龙|t=龍|p=lóng}}": "simplified Chinese: 龙; traditional Chinese: 龍; pinyin: lóng"
    "{{zh|c=山|p=shān|labels=no}}": 山; shān
    "{{nihongo|River|川|kawa}} {{nihongo||川|kawa}}": River (川, kawa) kawa (川)
    "{{IPAc-en|UK|'|r|I|v|@r}} {{respell|RIV|ər|_|BED}}": "UK: /ˈrɪvər/ RIV-ər BED"
    "{{IPA|it|ˈfjuːme}} {{IPA-it|ˈfjuːme|lang}} {{IPA|it|ˈfjuːme|}}": "Italian pronunciation: [ˈfjuːme] Italian: [ˈfjuːme] [ˈfjuːme]"
    "{{in lang|sv|fi|da}} {{native name|it|Fiume}}": (in Swedish, Finnish, and Danish) Fiume (Italian)
  names and text:
    "{{flag|Peru}}, {{NED}}, {{flagcountry|CIV}}, {{fb|SCO}}, {{#invoke:flag|fb|URU}}": Peru, Netherlands, Ivory Coast, Scotland, Uruguay
    "{{HMS|Otter|S15}}, {{USS|Otter|DE-210|2}}, {{sclass|Oberon|submarine}}": HMS Otter (S15), Otter, Oberon-class submarine
    "{{ill|Älv|sv|lt=river}} {{section link|Peru|Rivers}} {{sortname|Ana|Lima}}": river Peru § Rivers Ana Lima
    "{{URL|https://Example.org/}} {{ISBN|0-00-000000-0}} {{doi|10.1/x}}": example.org ISBN 0-00-000000-0 doi:10.1/x
    "''Otter''{{'s}} {{sic|hom}} B{{music|flat}}{{snd}}a{{small| b}}": Otter's hom [sic] B♭ – a b
    "{{small|* not a list}}": "* not a list"
    "a {{IPA|*/ʃ/}} {{abbr|#1|first}}": "a */ʃ/ #1"
    "{{hlist|a||b}} {{enum|a|b}}": a · b a and b
pt:
  inline:
    "no {{séc|XV}}, em {{AC|44|x}}": no século XV, em 44 a.C.
    "{{lang-en|River}}; {{langx|ru|река|reka}}": "em inglês: River; em russo: река; romaniz.: reka"
    "{{fmtn|1234567.5}} {{dtlink|7|9|1822}}": 1 234 567,5 7 de setembro de 1822
    "{{dtlink|15|3|44 a.C.}}; {{dni|||1500|si}}": 15 de março de 44 a.C.; 1500
    "{{morte|2|1|1990|3|1|1920}}": 2 de janeiro de 1990 (69 anos)
    "{{converter|42|km|mi}} {{convert|2|to|3|m|ft}}": 42 quilômetros (26 mi) 2 a 3 metros (6,6 a 9,8 ft)
    "{{PEPB|comboio|trem}} {{MOZ}} {{fr}}": comboio (português europeu) ou trem (português brasileiro) Moçambique (em francês)
fr:
  inline:
    "{{s|XV}}, {{s-|I}}, {{3e|fois}}, {{1er mars}}": XVe siècle, Ier siècle, 3e fois, 1er mars
    "{{unité|12500,5|km|2}} {{euro|9.5}} {{date|1|mars|1815}} {{heure|9|05}}": 12 500,5 km² 9,5 € 1er mars 1815 9 h 05
    "{{unité|3|à=5|km}}, {{unité|3|sur=5|km}}, {{date|3 mai 1801|en France}}": 3 à 5 km, 3 sur 5 km, 3 mai 1801
    "{{citation|oui}} {{en langue|it|fiume}} {{Pérou}}": "« oui » en italien : fiume Pérou"
de:
  inline:
    '{{frS|fleuve}} {{Höhe|1250|AT}} {{"|Ja}} {{PER}}': französisch fleuve 1.250 m ü. A. „Ja“ Peru
es:
  inline:
    "{{siglo|XV||s}} {{lang-it|fiume}} {{fecha|2|5|1808}}": "siglo XV en italiano: fiume 2 de mayo de 1808"
it:
  inline:
    "{{Bio|Nome=Ugo|Cognome=Neri|LuogoNascita=Bari|AnnoNascita=1950|Attività=poeta|Nazionalità=italiano}}": Ugo Neri (Bari, 1950) è un poeta italiano.
ru:
  inline:
    "{{lang-en|river}} {{ДатаРождения|6|6|1799}} {{нп5|Река|реки|en|River}}": англ. river 6 июня 1799 реки
ja:
  inline:
    "{{lang-en-short|river}}、{{仮リンク|川|en|River}}、{{convert|42|km}}": "英: river、川、42 km (26 mi)"
zh:
  inline:
    "{{lang-en|river}}，{{link-en|河|River}}，{{birth date|1970|3|9}}": 英语：river，河，1970年3月9日
nl:
  a language with no table of its own:
    "{{nowrap|de rivier}} {{convert|1.5|km}} {{lang-en|river}} {{PER}}": "de rivier 1,5 km (0,93 mi) Engels: river Peru"
