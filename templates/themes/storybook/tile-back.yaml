# The back of a hexagon or a disc. It has no frame, so drift between the two sides does not show.
extends: ./theme
design_size: 45x45mm
ink: keep
elements:
  ground: {shape: rectangle, bleed: true, fill: felt}
  pattern: {pattern: ./art/twinkles, bleed: true, tile: 11, stagger: true, color: brand lighter 50%}
  sun: {image: ./art/sun, box: {above: _cloud, bottom: -4.5, height: 16}}
  _cloud: {use: ./cloud, box: {width: 36, height: 13, y: 56%}}
  title:
    text: "{{ game.title }}"
    box: {inside: _cloud, left: 12.5%, right: 12.5%, top: 27%, bottom: 12%}
    style: heading
    size: 16pt
    color: brand on white
    min_size: 2pt
