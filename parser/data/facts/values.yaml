# Symbols that are written alike in most languages. A language's own names of units come from CLDR.
units: >-
  % ‰ ° °C °F K mm cm m km nm μm µm Å in ft yd mi nmi AU ly pc mm² cm² m² km² ha ft² mi² cm³ m³ km³ ft³ cc L l mL ml
  mg g kg t lb oz mol ms s min h d Hz kHz MHz GHz W kW MW GW hp kWh MWh GWh TWh J kJ MJ eV V kV N kN Pa kPa MPa bar
  mph kn rpm kB MB GB TB
units_with_spaces: [sq mi, sq ft, sq km, cu ft, cu mi]
