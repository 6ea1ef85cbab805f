# A struck coin, in a metal of its own colour.
extends: ./theme
design_size: 25x25mm
ink: keep
defaults: {piece_color: brand, card_image: ""}
palette:
  main: "{{ piece_color }}"
  tint: main
  gilt: main on black lighter 8%
  gilt_dark: main darker 52%
  rim: main darker 48%
  shine: main on black vivid lighter 52%
  dull: main on black
  coin_ink: main darker 80%
  coin_sign: main darker 66%
  coin_shadow: main lighter 85%
low_ink:
  rim: white
  shine: white
  dull: white
  gilt: main
  gilt_dark: deep
  coin_ink: deep darker 35%
  coin_sign: deep
  coin_shadow: none
elements:
  ground: {shape: rectangle, bleed: true, fill: rim}
  _rim: {shape: circle, box: {inset: 0.8}, fill: {colors: [shine, dull, shine, dull, rim], angle: 55}, stroke: gilt_dark, stroke_width: 0.15}
  _beads: {shape: circle, repeat: 36, direction: around, box: {top: 1.4, width: 0.95, height: 0.95}, fill: shine, stroke: gilt_dark, stroke_width: 0.16}
  _step: {shape: circle, box: {inset: 2.8}, fill: {colors: [rim, gilt_dark, shine], angle: 55}}
  face: {shape: circle, box: {inset: 3.2}, fill: {colors: [dull, shine, shine, dull], angle: 55}, stroke: gilt_dark, stroke_width: 0.1}
  _studs:
    shape: star
    sides: 4
    inner: 0.35
    box: {left: 3.7, width: 2, height: 2}
    twin: true
    fill: gilt_dark
    when: piece_caption == '' and (piece_value == '' or piece_icon == '' and card_image == '')
  contents: {use: ../common/coin, with: {coin_font: body}}
