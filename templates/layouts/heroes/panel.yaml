# A comic's panel on a white page: what all the fronts start from.
extends: heroes/theme
elements:
  ground: {fill: white}
  rays: {image: rays, fit: cover, box: {inset: 3.2}, when: not low_ink}
  frame: {shape: rectangle, box: {inset: 3.2}, fill: none, stroke: "{{ 'main' if low_ink else 'ink' }}", stroke_width: "{{ 0.55 if low_ink else 0.8 }}", ink: keep}
