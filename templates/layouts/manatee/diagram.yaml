# What the rulebook's diagrams share.
palette: {ink: "#2f3a4c", sea: "#17788a", water: "#d5f2f0"}
styles:
  step: {font: display, size: 14, color: sea, align: center, valign: middle}
elements: {}
