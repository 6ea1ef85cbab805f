# Colours and lettering for every face of Heroes.
extends: base
design_size: poker
palette:
  ink: "#17122b"
  cream: "#fff4c7"
  flash: "#ffd23a"
  main: "#6a6490"
  light: main lighter 20%
  deep: main darker 32%
low_ink: {cream: white}
styles:
  shout: {font: display, uppercase: true, wrap: false, color: white, outline: ink, outline_width: 0.55, align: center, valign: middle, line_spacing: 1}
  tag: {font: display, size: 9pt, uppercase: true, wrap: false, color: ink, align: center, valign: middle, line_spacing: 1, fill: flash, stroke: ink, stroke_width: "{{ 0.25 if low_ink else 0.5 }}", padding: 0.7}
  caption: {font: body, size: 10pt, min_size: 7pt, color: ink, align: center, valign: middle, line_spacing: 1.15, fill: cream, stroke: ink, stroke_width: "{{ 0.25 if low_ink else 0.5 }}", padding: 1.2}
  note: {font: heavy, size: 8pt, color: ink, align: center, valign: middle, line_spacing: 1.1}
