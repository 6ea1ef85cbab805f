# A lit dial.
extends: ./theme
design_size: 25x25mm
ink: keep
defaults: {piece_color: brand, card_image: ""}
palette:
  main: "{{ piece_color }}"
  coin_ink: light
  coin_sign: shine
  coin_shadow: neon darker 30%
low_ink:
  coin_shadow: none
elements:
  ground: {shape: rectangle, bleed: true, fill: hull}
  face:
    shape: circle
    box: {inset: 2.6}
    fill: {colors: ["{{ 'hull' if low_ink else 'main on white darker 10%' }}", nebula, haze], radial: true}
    stroke: glow
    stroke_width: 0.25
  _segments:
    shape: path
    path: M0 100 Q50 -100 100 100
    repeat: 12
    direction: around
    box: {top: 1.5, width: 4.1, height: 0.2}
    stroke: "{{ 'shine' if n % 3 == 1 else 'glow' }}"
    stroke_width: "{{ 0.4 if low_ink else 0.85 }}"
  _ticks: {shape: rectangle, repeat: 48, direction: around, box: {top: 2.7, width: 0.12, height: 0.5}, fill: glow}
  contents: {use: ../common/coin, with: {coin_capitals: "yes"}}
