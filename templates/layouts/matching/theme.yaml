# Colours and lettering for all the faces of a colour-matching game.
extends: base
design_size: poker
palette:
  ink: "#23203b"
  cream: "#fff8e6"
  night: "#2b2550"
styles:
  sticker: {font: display, color: white, outline: ink, outline_width: 0.6, align: center, valign: middle, line_spacing: 1}
  note: {font: body, size: 8.5pt, min_size: 6.5pt, color: ink, align: center, valign: middle, line_spacing: 1.1}
