# What every front shares: a white edge, a frame in the card's colour round a scene, and the colour's shape.
extends: base
design_size: 63.5x63.5mm
defaults: {color: teal, picture: "", place: ""}
palette:
  paper: white
  ink: "#2f3a4c"
  main: "{{ color }}"
  dark: main darker 50%
  mid: main lighter 32%
  light: main lighter 58%
  pale: main lighter 84%
styles:
  sign: {font: display, size: 14, min_size: 7, align: center, valign: middle, wrap: false, color: ink}
elements:
  frame: {shape: rectangle, box: {inset: 2.4}, radius: 4.4, fill: main}
  scenery: {image: water, box: {inset: 4.4}, fit: cover, radius: 2.8}
  subject: {image: "{{ picture if picture and has_art(picture) else 'swimming' }}", box: {inset: 4.4}, radius: 2.8}
  badge: {use: manatee/badge, box: {left: 3.3, top: 3.3, width: 11.5, height: 11.5}}
