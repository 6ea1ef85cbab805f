# Rulebook: a match and a miss.
extends: manatee/diagram
elements:
  match: {shape: rectangle, box: {left: 0, width: 83}, radius: 3, fill: water}
  first: {card: "[color=green,picture=waving]", box: {left: 3, width: 27, height: 27}, rotate: -3}
  second: {card: "[color=green,picture=munching]", box: {left: 30, width: 27, height: 27}, rotate: 3}
  match-title: {text: A match!, style: step, box: {left: 58, width: 24, top: 8, height: 7}}
  match-note: {text: One colour., style: caption, box: {left: 58, width: 24, top: 16, height: 12}}
  miss: {shape: rectangle, box: {right: 0, width: 83}, radius: 3, fill: water}
  third: {card: "[color=red,picture=rolling]", box: {left: 90, width: 27, height: 27}, rotate: -3}
  fourth: {card: "[color=blue,picture=rolling]", box: {left: 117, width: 27, height: 27}, rotate: 3}
  miss-title: {text: No match, style: step, box: {left: 145, width: 24, top: 8, height: 7}}
  miss-note: {text: Two colours., style: caption, box: {left: 145, width: 24, top: 16, height: 12}}
