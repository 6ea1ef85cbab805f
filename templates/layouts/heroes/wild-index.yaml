# One corner of a wild.
extends: heroes/theme
design_size: 11.5x13.8mm
elements:
  ground: {fill: white, stroke: ink, stroke_width: 0.6, bleed: false}
  sign: {image: wild-sign, box: {width: 9, height: 9, top: 0.9}, ink: keep}
  word: {text: WILD, style: note, font: display, wrap: false, box: {bottom: 0.4, height: 3.6}}
