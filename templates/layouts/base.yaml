# A blank card, with the usual colours and two text styles. The colours differ in lightness too, for grey printers.
format: 1
palette:
  paper: white
  ink: "#1f2430"
  red: "#cf3a2c"
  orange: "#ec8a1e"
  yellow: "#f6c431"
  green: "#25854f"
  blue: "#1f5fae"
  purple: "#7648a6"
styles:
  heading: {font: display, size: 14pt, min_size: 7pt, valign: middle, line_spacing: 1.05}
  body: {font: body, size: 9pt, min_size: 6pt}
elements:
  ground: {shape: rectangle, bleed: true, fill: paper}
