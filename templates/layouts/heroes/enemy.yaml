# An Enemy from the Danger deck, on a ground of its colour. Its picture is art/danger/NAME.
extends: heroes/scene
defaults: {color: "#6a6490", arrival: "", attack: ""}
palette:
  main: "{{ color }}"
  light: "main lighter {{ 45 if color == 'yellow' else 28 }}%"
  deep: "{{ '#f08c14' if color == 'yellow' else 'main darker 32%' }}"
elements:
  picture: {image: "danger/{{ name | slug if has_art('danger/' ~ name | slug) else 'emblem' }}", fit: contain, box: {left: 3.6, right: 3.6, height: 47, bottom: 27.8}}
  picture_frame: {when: false}
  title: {box: {left: 13.2, right: 13.2, top: 3.8, height: 8.4}, size: 17pt}
  rules: {text: "Defeat it: **play a {{ color }} card**.", box: {left: 3.2, right: 3.2, bottom: 3.2, height: 7}, size: 9pt, fill: white}
  arrival: {text: "On arrival\n{{ arrival }}", style: caption, box: {left: 3.2, width: 28.55, bottom: 10.2, height: 12.6}, size: 10.5pt}
  attack: {text: "Every turn\n{{ attack }}", style: caption, box: {right: 3.2, width: 28.55, bottom: 10.2, height: 12.6}, size: 10.5pt}
  kind: {text: Enemy, box: {left: 3.2, right: 3.2, bottom: 22.8, height: 5.4}, rotate: 0, fill: ink, color: flash}
  left: {shape: rectangle, box: {left: 3.2, top: 3.2, width: 8.6, height: 8.6}, fill: white, stroke: ink, stroke_width: 0.6}
  right: {shape: rectangle, box: {right: 3.2, top: 3.2, width: 8.6, height: 8.6}, fill: white, stroke: ink, stroke_width: 0.6}
  left_suit: {use: heroes/suit, box: {inside: left, inset: 1.1}}
  right_suit: {use: heroes/suit, box: {inside: right, inset: 1.1}}
