# What every front shares: a white edge, a frame in the card's colour round a scene, and the colour's shape.
extends: base
design_size: 63.5x63.5mm
defaults: {color: teal, picture: "", place: ""}
palette:
  paper: white
  ink: "#2f3a4c"
  main: "{{ color }}"
  dark: main darker 50%
  mid: main lighter 12%
  light: main lighter 42%
  pale: main lighter 78%
low_ink: # roles that the art names
  light: white
  pale: white
  sand: white
  lagoon: white
  far-sea: white
  creek: white
  pool: white
  belly: white
  muzzle: white
  mid: main lighter 45%
  skin: "#d2d6dc"
  skin-shade: "#c7ccd4"
  skin-light: white
  crease: "#98a0ae"
  line: "#566176"
styles:
  sign: {font: display, size: 14, min_size: 7, align: center, valign: middle, wrap: false, color: ink}
elements:
  frame: {shape: rectangle, box: {inset: 2.4}, radius: 4.4, fill: main, when: not low_ink}
  scenery: {image: water, box: {inset: 4.4}, fit: cover, radius: 2.8, when: not low_ink}
  shore: {shape: rectangle, box: {left: 4.4, right: 4.4, bottom: 4.4, height: 7.6}, radius: 2.8, fill: "#f8e7bd", when: false}
  weeds: {image: seabed, box: {inset: 4.4}, fit: cover, radius: 2.8}
  subject: {image: "{{ picture if picture and has_art(picture) else 'swimming' }}", box: {inset: 4.4}, radius: 2.8}
  keyline: {shape: rectangle, box: {inset: 4.4}, radius: 2.8, fill: none, stroke: white, stroke_width: 0.5, when: not low_ink}
  thin-frame: {shape: rectangle, box: {inset: 3.6}, radius: 3.8, fill: none, stroke: main, stroke_width: 0.55, ink: keep, when: low_ink}
  badge: {use: manatee/badge, box: {left: 3.3, top: 3.3, width: 11.5, height: 11.5}}
