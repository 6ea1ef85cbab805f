extends: matching/setup
elements:
  hand: {box: {left: 14, width: 64, top: 0, bottom: 0}}
  draw: {box: {left: 92, width: 28, top: 0, bottom: 0}}
  discard: {box: {left: 128, width: 28, top: 0, bottom: 0}}
