# Rulebook: a slide, before and after.
extends: manatee/diagram
elements:
  before: {shape: rectangle, box: {left: 0, width: 83}, radius: 3, fill: water}
  pair: {card: Manatee, side: back, repeat: 2, direction: stack, box: {x: 16, width: 24, height: 24}, rotate: "{{ [-8, 4][n - 1] }}"}
  space: {shape: rectangle, box: {x: 44, width: 24, height: 24}, radius: 1.5, fill: none, stroke: sea, dash: 1.2}
  arrow: {use: manatee/arrow, box: {x: 31, width: 10, height: 10}, rotate: 90}
  before-title: {text: Before, style: step, box: {left: 58, width: 24, top: 6, height: 7}}
  before-note: {text: A pair and a gap., style: caption, box: {left: 60, width: 20, top: 14, height: 12}}
  after: {shape: rectangle, box: {right: 0, width: 83}, radius: 3, fill: water}
  singles: {card: Manatee, side: back, repeat: 2, gap: 4, box: {left: 91, width: 24, height: 24}}
  after-title: {text: After, style: step, box: {left: 145, width: 24, top: 6, height: 7}}
  after-note: {text: Still face down., style: caption, box: {left: 147, width: 20, top: 14, height: 12}}
