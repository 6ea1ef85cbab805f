# The back of a hexagon or a disc. It has no frame, so drift between the two sides does not show.
extends: ./theme
design_size: 45x45mm
ink: keep
elements:
  ground: {shape: rectangle, bleed: true, fill: paper}
  pattern: {pattern: ./art/dashes, bleed: true, tile: 10, angle: -30, color: brand lighter 62%}
  _halo: {shape: outline, box: {inset: 5}, radius: 2, fill: paper}
  plate: {shape: outline, box: {inset: 6.4}, radius: 1.4, fill: "{{ 'paper' if low_ink else 'brand' }}", stroke: brand, stroke_width: 0.5}
  title:
    text: "{{ game.title }}"
    box: {width: 24, height: 15}
    style: heading
    size: 15pt
    align: center
    uppercase: true
    balance: true
    keywords: false
    color: "{{ 'brand on white' if low_ink else 'brand contrast' }}"
    min_size: 2pt
