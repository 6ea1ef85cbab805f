# A board's cell that names no layout: its label, and its `image` and `color` if it has them.
format: 1
extends: base
design_size: poker
defaults: {color: "#2b3a5c", image: ""}
palette: {tone: "{{ color }}", wash: tone lighter 90%}
low_ink: {wash: white}
elements:
  ground: {bleed: false, box: {inset: 0.4}, radius: 3.2, fill: wash, stroke: tone lighter 25%, stroke_width: 0.8}
  frame: {shape: rectangle, box: {inset: 3}, radius: 1.5, fill: none, stroke: tone lighter 60%, stroke_width: 0.4, dash: 1.5}
  picture: {image: "{{ image }}", color: tone, box: {left: 7, right: 7, top: 7, bottom: 21}}
  title:
    text: "{{ label }}"
    box: {left: 6, right: 6, bottom: 6, top: "{{ '78%' if image else 6 }}"}
    font: display
    size: 20pt
    align: center
    valign: middle
    color: tone darker 45%
