# Rulebook: a slide, before and after.
extends: manatee/diagram
elements:
  before: {shape: rectangle, box: {left: 0, width: 40}, radius: 3, fill: water}
  pair: {card: Manatee, side: back, repeat: 2, direction: stack, box: {x: 11, y: 11, width: 15.5, height: 15.5}, rotate: "{{ [-9, 4][n - 1] }}"}
  space: {shape: rectangle, box: {x: 29.5, y: 11, width: 15.5, height: 15.5}, radius: 1.5, fill: none, stroke: sea, dash: 1.2}
  arrow: {use: manatee/arrow, box: {x: 21, y: 11, width: 8, height: 8}, rotate: 90}
  before-title: {text: Before, style: step, box: {left: 1, width: 38, bottom: 1, height: 7}}
  after: {shape: rectangle, box: {right: 0, width: 40}, radius: 3, fill: water}
  singles: {card: Manatee, side: back, repeat: 2, gap: 3, box: {left: 45, y: 11, width: 15.5, height: 15.5}}
  after-title: {text: After, style: step, box: {right: 1, width: 38, bottom: 1, height: 7}}
