# The back of a hexagon or a disc. It has no frame, so drift between the two sides does not show.
extends: ./theme
design_size: 45x45mm
ink: keep
elements:
  ground: {shape: rectangle, bleed: true, fill: ground}
  _dots: {image: ./art/dots, box: {left: -10, top: -8, width: 34, height: 34}, twin: true, when: not low_ink}
  _logo: {use: ./logo, box: {width: 41, height: 35}}
