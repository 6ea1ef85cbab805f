# Rulebook: a match and a miss.
extends: manatee/diagram
elements:
  match: {shape: rectangle, box: {left: 0, width: 40}, radius: 3, fill: water}
  first: {card: "[color=green,picture=waving]", box: {left: 2.5, top: 2.5, width: 17, height: 17}, rotate: -3}
  second: {card: "[color=green,picture=munching]", box: {left: 20.5, top: 2.5, width: 17, height: 17}, rotate: 3}
  match-title: {text: A match!, style: step, box: {left: 1, width: 38, bottom: 1, height: 7}}
  miss: {shape: rectangle, box: {right: 0, width: 40}, radius: 3, fill: water}
  third: {card: "[color=red,picture=rolling]", box: {left: 44.5, top: 2.5, width: 17, height: 17}, rotate: -3}
  fourth: {card: "[color=blue,picture=rolling]", box: {left: 62.5, top: 2.5, width: 17, height: 17}, rotate: 3}
  miss-title: {text: No match, style: step, box: {right: 1, width: 38, bottom: 1, height: 7}}
