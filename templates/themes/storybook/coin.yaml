# A stitched felt badge.
extends: ./theme
design_size: 25x25mm
ink: keep
defaults: {piece_color: brand, card_image: ""}
palette:
  main: "{{ '#d6d0c0' if piece_color | lower in ['white', '#fff', '#ffffff'] else piece_color }}"  # or it would vanish
  petal: main lighter 45%
  coin_ink: deep darker 22%
  coin_sign: deep
  coin_shadow: main lighter 70%
low_ink:
  petal: white
  coin_shadow: none
elements:
  ground: {shape: rectangle, bleed: true, fill: felt}
  _petals: {shape: circle, repeat: 16, direction: around, box: {top: 1, width: 4.2, height: 4.2}, fill: petal, stroke: "{{ 'main' if low_ink else 'none' }}"}
  face: {shape: circle, box: {inset: 2.5}, fill: paper}
  _stitches: {shape: circle, box: {inset: 3.1}, stroke: hem, stroke_width: 0.25, dash: 0.82}
  contents: {use: ../common/coin, with: {coin_font: display}}
