# What counters what, for the rulebook.
extends: matching/theme
design_size: 170x76mm
styles:
  caption: {font: display, size: 14, color: ink, align: center, valign: middle, line_spacing: 1.05}
elements:
  ground: {fill: cream, radius: 4, bleed: false}
  rock: {image: rock, box: {width: 36, x: 85, y: 19}, palette: {main: green}}
  scissors: {image: scissors, box: {width: 38, x: 133, y: 56}, palette: {main: red}}
  paper: {image: paper, box: {width: 38, x: 37, y: 56}, palette: {main: blue}}
  rock_arrow: {shape: path, path: M0 0Q70 10 100 100, box: {left: 107, top: 16, width: 23, height: 19}, arrow: end, stroke: violet, stroke_width: 1.6, fill: none}
  scissors_arrow: {shape: path, path: M100 0Q50 200 0 0, box: {left: 58, top: 62, width: 54, height: 6}, arrow: end, stroke: violet, stroke_width: 1.6, fill: none}
  paper_arrow: {shape: path, path: M0 100Q30 10 100 0, box: {left: 40, top: 16, width: 23, height: 19}, arrow: end, stroke: violet, stroke_width: 1.6, fill: none}
  rock_words: {text: "Rock stops\nScissors", style: caption, box: {left: 124, top: 8, width: 34, height: 14}}
  scissors_words: {text: "Scissors stops\nPaper", style: caption, box: {left: 65, top: 50, width: 40, height: 14}}
  paper_words: {text: "Paper stops\nRock", style: caption, box: {left: 12, top: 8, width: 34, height: 14}}
