extends: matching/setup
elements:
  draw: {box: {left: 13, width: 26, top: 0, height: 30}}
  discard: {box: {left: 43, width: 26, top: 0, height: 30}}
