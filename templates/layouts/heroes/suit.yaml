# The shape that stands for a card's colour, outlined so that yellow shows on white.
design_size: 6x6mm
defaults: {color: ""}
elements:
  triangle: {shape: polygon, points: "50,8 96,90 4,90", fill: main, stroke: ink, stroke_width: "{{ 0.25 if low_ink else 0.45 }}", ink: keep, when: color == 'red'}
  star: {shape: star, sides: 5, box: {inset: -0.2}, fill: main, stroke: ink, stroke_width: "{{ 0.25 if low_ink else 0.45 }}", ink: keep, when: color == 'yellow'}
  square: {shape: rectangle, box: {inset: 0.65}, fill: main, stroke: ink, stroke_width: "{{ 0.25 if low_ink else 0.45 }}", ink: keep, when: color == 'green'}
  circle: {shape: ellipse, box: {inset: 0.4}, fill: main, stroke: ink, stroke_width: "{{ 0.25 if low_ink else 0.45 }}", ink: keep, when: color == 'blue'}
