# A disc with a milled rim.
extends: ./theme
design_size: 25x25mm
ink: keep
defaults: {piece_color: brand, card_image: ""}
palette:
  main: "{{ '#d6d0c0' if piece_color | lower in ['white', '#fff', '#ffffff'] else piece_color }}"  # or it would vanish
  deep: main on white
  rim: main darker 24%
  face: main
  milling: main lighter 35%
  coin_ink: main contrast
  coin_sign: coin_ink
  coin_shadow: none
low_ink:
  rim: paper
  face: paper
  milling: main
  coin_ink: deep darker 20%
elements:
  ground: {shape: rectangle, bleed: true, fill: rim}
  _milling: {shape: rectangle, repeat: 40, direction: around, box: {top: 1.1, width: 0.5, height: 1.1}, radius: 0.25, fill: milling}
  face: {shape: circle, box: {inset: 2.8}, fill: face, stroke: "{{ 'main' if low_ink else 'paper' }}", stroke_width: 0.45}
  contents: {use: ../common/coin, with: {coin_capitals: "yes"}}
