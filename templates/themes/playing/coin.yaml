# A gaming chip.
extends: ./theme
design_size: 25x25mm
ink: keep
defaults: {piece_color: brand, card_image: ""}
palette:
  main: "{{ '#d6d0c0' if piece_color | lower in ['white', '#fff', '#ffffff'] else piece_color }}"  # or it would vanish
  deep: main on white
  clay: main
  spot: paper
  coin_ink: deep darker 25%
  coin_sign: deep
  coin_shadow: none
low_ink:
  clay: paper
  spot: main lighter 30%
elements:
  ground: {shape: rectangle, bleed: true, fill: clay}
  _spots: {shape: polygon, points: "0,0 100,0 86,100 14,100", repeat: 8, direction: around, box: {top: -1, width: 3.6, height: 3.3}, fill: spot}
  _pips:
    elements:
      pip:
        shape: polygon
        points: "50,0 100,50 50,100 0,50"
        repeat: 8
        direction: around
        box: {top: 0.8, width: 1.1, height: 1.5}
        fill: "{{ 'gilt' if low_ink else 'main contrast' }}"
    rotate: 22.5
  face: {shape: circle, box: {inset: 2.9}, fill: ivory, stroke: deep darker 25%, stroke_width: 0.25}
  _gilding: {shape: circle, box: {inset: 3.4}, stroke: gilt, stroke_width: 0.18}
  contents: {use: ../common/coin}
