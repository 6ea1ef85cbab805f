# The back of a hexagon or a disc. It has no frame, so drift between the two sides does not show.
extends: ./theme
design_size: 45x45mm
ink: keep
palette: {robe: brand, line: brand contrast}
low_ink: {robe: paper, line: brand lighter 45%}
elements:
  ground: {shape: rectangle, bleed: true, fill: robe}
  pattern: {pattern: ./art/lattice, bleed: true, tile: 4.4, color: line, opacity: 0.8, when: not low_ink}
  rosette: {image: ./art/guilloche, box: {width: 33}, color: line}
