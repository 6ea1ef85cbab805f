# Rulebook: the red corner of the ocean, out to the harbour, at step 1, 2 or 3 of the example turn.
extends: manatee/diagram
design_size: 54x54mm
defaults: {step: 1}
elements:
  water: {shape: rectangle, radius: 3, fill: "#9bd8dc"}
  home: {card: "Home[color=red]", box: {x: 10, y: 10, width: 15.5, height: 15.5}}
  hidden: {card: Manatee, side: back, repeat: 6, direction: stack, box: {x: "{{ [27, 44, 10, 27, 44, 10][n - 1] }}", y: "{{ [10, 10, 27, 27, 27, 44][n - 1] }}", width: 15.5, height: 15.5}}
  bystander: {card: "[color=yellow,picture=calf]", box: {x: 27, y: 44, width: 15.5, height: 15.5}}
  leader: {card: "[color=red,picture=swimming]", box: {x: "{{ 44 if step == 1 else 27 }}", y: 10, width: 15.5, height: 15.5}}
  follower: {card: "[color=red,picture=waving]", box: {x: 44, y: "{{ 27 if step == 1 else 10 }}", width: 15.5, height: 15.5}}
  next-boat: {card: "Boat[color=blue]", box: {x: 44, y: 44, width: 15.5, height: 15.5}}
  boat: {card: "Boat[color=red]", box: {x: 44, y: "{{ 27 if step == 3 else 44 }}", width: 15.5, height: 15.5}}
  flipped: {shape: rectangle, box: {x: 44, y: 18.5, width: 17.5, height: 34.5}, radius: 2, fill: none, stroke: ink, stroke_width: 0.7, when: step == 1}
  swim: {use: manatee/arrow, box: {x: 35.5, y: 10, width: 8, height: 8}, rotate: -90, when: step == 2}
  follow: {use: manatee/arrow, box: {x: 44, y: 19.5, width: 8, height: 8}, when: step == 2}
  sail: {use: manatee/arrow, box: {x: 44, y: 36, width: 8, height: 8}, when: step == 3}
