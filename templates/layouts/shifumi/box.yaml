extends: matching/box
palette: {cloth: violet}
elements:
  texture: {image: rays}
  paper: {image: paper, box: {width: 33, x: 29%, y: 49%}, rotate: -9, palette: {main: blue}}
  scissors: {image: scissors, box: {width: 33, x: 72%, y: 48%}, rotate: 10, palette: {main: red, deep: red darker 30%, light: red lighter 45%}}
  rock: {image: rock, box: {width: 37, x: 50%, y: 68%}, palette: {main: green}}
