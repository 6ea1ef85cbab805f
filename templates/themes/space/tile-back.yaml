# The back of a hexagon or a disc. It has no frame, so drift between the two sides does not show.
extends: ./theme
design_size: 45x45mm
ink: keep
palette: {neon: brand bright darker 5%}
low_ink: {neon: white}
elements:
  ground: {shape: rectangle, bleed: true, fill: {colors: [nebula, haze, hull], radial: true}}
  pattern: {image: "./art/{{ 'graph' if low_ink else 'stars' }}", bleed: true, fit: cover}
  disc: {image: ./art/orbit, box: {width: 42, height: 42}}
  title: {text: "{{ game.title }}", box: {width: 23, height: 13}, style: heading, size: 12pt, align: center, min_size: 2pt}
