# A comic burst.
extends: ./theme
design_size: 25x25mm
ink: keep
defaults: {piece_color: brand, card_image: ""}
palette:
  main: "{{ piece_color }}"
  coin_ink: letters
  coin_sign: letters
  coin_shadow: drop
low_ink:
  coin_shadow: none
elements:
  ground: {shape: rectangle, bleed: true, fill: floor}
  _confetti: {shape: circle, repeat: 14, direction: around, box: {top: 0.9, width: 0.9, height: 0.9}, fill: "{{ 'pop' if n % 2 else 'fizz' }}"}
  face: {shape: star, sides: 14, inner: 0.85, box: {inset: 1.1}, rotate: 12.86, fill: ground, stroke: "{{ 'main' if low_ink else 'sun' }}", stroke_width: 0.5}
  contents: {use: ../common/coin, with: {coin_capitals: "yes", coin_font: display}}
