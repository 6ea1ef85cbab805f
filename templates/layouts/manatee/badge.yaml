# A colour's own shape, for players and printers that do not tell the colours apart.
design_size: 12x12mm
defaults: {color: teal}
palette:
  main: "{{ color }}"
  emblem: "{{ '#d99100' if color == 'yellow' else color }}" # plain yellow is lost on white
elements:
  disc: {shape: ellipse, box: {inset: 0.45}, fill: white, stroke: main, stroke_width: 0.9}
  shape:
    icon: "{{ {'red': 'triangle', 'yellow': 'star', 'green': 'square', 'blue': 'circle'}.get(color, 'heart') }}"
    box: {x: 6, y: "{{ 5.3 if color == 'red' else 5.8 if color == 'yellow' else 6 }}", height: "{{ 8 if color == 'yellow' else 6.6 }}"}
    color: emblem
    ink: keep
