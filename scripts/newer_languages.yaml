# Languages of Wikimedia's wikis that MediaWiki 1.39 lacks. Their namespaces come from the dump.
ann: {name: Obolo}
bdr: {name: Bajau Sama, fallbacks: [ms]}
bew: {name: Betawi, fallbacks: [id], link_trail: "[a-zéè]+"}
bol: {name: bòo pìkkà}
cbk: {name: Chavacano de Zamboanga, fallbacks: [cbk-zam, es]}
dga: {name: Dagaare}
iba: {name: Jaku Iban, fallbacks: [ms]}
igl: {name: Igala}
isv: {name: medžuslovjansky}
kai: {name: Karai-karai}
kaj: {name: Jju}
kge: {name: Kumoring, fallbacks: [id]}
knc: {name: Yerwa Kanuri}
kus: {name: Kʋsaal}
mag: {name: मगही, digits: ०१२३४५६७८९, grouping_pattern: "#,##,##0.###", link_trail: '[a-z\u0900-\u0963\u0966-\u097f\ua8e0-\ua8ff]+'}
nr: {name: isiNdebele seSewula}
nup: {name: Nupe}
ppl: {name: Nawat, fallbacks: [es]}
rki: {name: ရခိုင်, digits: ၀၁၂၃၄၅၆၇၈၉}
tig: {name: ትግሬ}
tok: {name: toki pona}
