# What need not run when an infobox is expanded for its rows. A `*` stands for any text.

# Modules that draw a picture or a map.
pictures: [InfoboxImage, Location map*, Mapframe, Infobox mapframe, Maplink]
# Modules that only sort pages into categories, or describe them. Those of templates/recognition.yaml count too.
tracking: ["* tracking", "* check", Check for *, "* short description", Italic title, Navbar]

# The parameters of the base infobox that most others fill in. It is taken over only where the dump's
# own definition is seen to agree.
base:
  label: label
  data: data
  header: header
  title: title
  above: above
  subheader: subheader
  below: below
  child: child
  is_child: "yes"
  no_header: _BLANK_
  row_class: rowclass
  row_style: rowstyle
  # These, with any number, show no row.
  ignored: ["*style", "*class", "*templatestyles", image, caption, name, decat, subbox, autoheaders, italic title]
