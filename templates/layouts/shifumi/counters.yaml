# What counters what, for the rulebook.
extends: matching/theme
design_size: 82x50mm
styles:
  caption: {font: display, size: 14, color: violet, align: center, valign: middle}
elements:
  ground: {fill: cream, radius: 3, bleed: false}
  rock: {image: rock, box: {width: 24, height: 24, x: 41, y: 13.5}, palette: {main: green}}
  scissors: {image: scissors, box: {width: 25, height: 25, x: 67, y: 36}, palette: {main: red}}
  paper: {image: paper, box: {width: 25, height: 25, x: 15, y: 36}, palette: {main: blue}}
  rock_arrow: {shape: path, path: M0 0Q80 15 100 100, arrow: end, stroke: violet, stroke_width: 1.1, fill: none, box: {left: 55, top: 12, width: 11, height: 10}}
  scissors_arrow: {shape: path, path: M100 0Q50 200 0 0, arrow: end, stroke: violet, stroke_width: 1.1, fill: none, box: {left: 29, top: 42, width: 24, height: 3}}
  paper_arrow: {shape: path, path: M0 100Q20 15 100 0, arrow: end, stroke: violet, stroke_width: 1.1, fill: none, box: {left: 16, top: 12, width: 11, height: 10}}
  rock_words: {text: stops, style: caption, box: {left: 59, top: 5, width: 21, height: 7}}
  scissors_words: {text: stops, style: caption, box: {left: 30, top: 35, width: 22, height: 7}}
  paper_words: {text: stops, style: caption, box: {left: 2, top: 5, width: 21, height: 7}}
