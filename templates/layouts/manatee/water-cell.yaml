# Open water. Its creatures are pale, so that an empty space is not taken for a card.
design_size: 63.5x63.5mm
palette: {water: "#e4f6f7", edge: "#3aa9b0", ink: "#0d4c5c"}
low_ink: {water: white, sand: white}
elements:
  ground: {shape: rectangle, radius: 4, fill: water}
  creature:
    image: "sea-{{ ['turtle', 'shoal', 'crab', 'jellyfish', 'seahorse'][(2 * (row | int) + (column | int)) % 5] }}"
    fit: cover
    radius: 4
  haze: {shape: rectangle, radius: 4, fill: water, opacity: 0.3}
  edge: {shape: rectangle, radius: 4, fill: none, stroke: edge, stroke_width: 0.6}
  title: {text: "{{ label }}", font: display, size: 13, color: ink, align: center, valign: middle, wrap: false, box: {left: 4, right: 4, bottom: 2, height: 8}}
