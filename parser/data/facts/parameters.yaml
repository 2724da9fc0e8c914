# What the names of an infobox's parameters say, for a box that the dump does not define.
# Names are in lower case. Many wikis keep the English ones.

title: [name, title, nom, nome, nombre]
header: [header]

# A parameter with one of these words in its name sets a picture or a style, and is no fact.
presentation: [
  image, img, imagesize, imagealt, imgwidth, logo, photo, picture, pic, caption, map, mapsize, mapframe, pushpin,
  signature, upright, pixels, border, colorcode, familycolor, bgcolor, bgcolour, background, bodystyle, headerstyle,
  labelstyle, datastyle, titlestyle, abovestyle, belowstyle, bodyclass, rowclass, embed, child, subbox, italic, pref,
  footnotes, qid, fetchwikidata, onlysourced, suppressfields, bild, imagem, imagen, immagine, legenda, légende, mapa,
]
# These are no facts at the end of a name: `flag_alt`, but not `alt_name`.
presentation_endings: [alt, name lang, ref, link, res]

# Endings of two names with the same stem and number: the first holds the label, the second the value.
pairs: [
  [label, data], [label, value], [title, name], [type, name], [name, info], [event, date],
  [establishedtitle, establisheddate], [extincttitle, extinctdate], [tipo, nome], [título, nome], [label, ""], [type, ""], [title, ""],
]

# A bare number whose name ends in one of these has that unit.
units: {
  km2: km², sq mi: sq mi, ha: ha, acre: acres, km: km, mi: mi, m: m, cm: cm, ft: ft, kg: kg, lb: lb, lbs: lb,
  percent: "%",
}
# With this word in the name, the number counts something for each unit.
per_unit: density
