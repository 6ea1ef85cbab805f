# A blank card, with two text styles.
format: 1
palette:
  paper: white
  ink: "#1f2430"
styles:
  heading: {font: display, size: 14pt, min_size: 7pt, valign: middle, line_spacing: 1.05}
  body: {font: body, size: 9pt, min_size: 6pt}
elements:
  ground: {shape: rectangle, bleed: true, fill: paper}
