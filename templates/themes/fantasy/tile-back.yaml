# The back of a hexagon or a disc. It has no frame, so drift between the two sides does not show.
extends: ./theme
design_size: 45x45mm
ink: keep
low_ink: {dusk: white}
elements:
  ground: {shape: rectangle, bleed: true, fill: {colors: [dusk, enamel, enamel_dark], radial: true}}
  pattern: {pattern: ./art/lattice, bleed: true, tile: 8, color: gilt, opacity: 30%}
  window: {icon: ./art/runes, box: {width: 40, height: 40}, palette: {engraving: gilt}}
  _ribbon: {use: ./ribbon, box: {width: 39, height: 8}, palette: {ribbon: paper, crease: paper_edge, fold: paper_edge darker 30%}}
  title: {text: "{{ game.title }}", box: {inside: _ribbon, left: 5, right: 5, top: 0.9, bottom: 0.8}, style: heading, size: 11pt, min_size: 2pt}
