# One player's place at the table, for the rulebook. It shows the first hero's cards.
extends: heroes/theme
design_size: 170x88mm
styles:
  name: {font: heavy, size: 9pt, color: ink, align: center, valign: top}
  space: {font: body, size: 8.5pt, color: ink, align: center, valign: middle, fill: white, stroke: ink lighter 50%, radius: 1.5, padding: 1.5}
elements:
  ground: {fill: cream, radius: 4, bleed: false}
  divide: {shape: line, box: {left: 5, right: 5, y: 43.5, height: 1}, stroke: ink lighter 50%, dash: 1.5}
  shared: {text: In the middle, style: tag, box: {left: 5, top: 4, width: 28, height: 6}}
  danger: {card: "[deck=danger]", side: back, repeat: 3, direction: stack, box: {width: 21, height: 29.4, x: "{{ 57 - n * 0.5 }}", y: "{{ 21 - n * 0.5 }}"}}
  danger_name: {text: Danger deck, style: name, box: {x: 56, width: 30, top: 37, height: 5}}
  discards: {text: Danger discards, style: space, box: {width: 21, height: 29.4, x: 85, y: 20}}
  pile: {card: "5[color=yellow]", rotate: 5, box: {width: 21, height: 29.4, x: 124, y: 20}}
  pile_name: {text: Shared pile, style: name, box: {x: 124, width: 30, top: 37, height: 5}}
  character: {card: "[kind=character]", box: {width: 21, height: 29.4, x: 16, y: 64}}
  character_name: {text: Character, style: name, box: {x: 16, width: 26, top: 81, height: 5}}
  deck_pile: {card: "[kind=number]", side: back, repeat: 3, direction: stack, box: {width: 21, height: 29.4, x: "{{ 43 - n * 0.5 }}", y: "{{ 65 - n * 0.5 }}"}}
  deck_name: {text: Your deck, style: name, box: {x: 42, width: 26, top: 81, height: 5}}
  burned: {text: "[burn]\nYour burn pile", style: space, box: {width: 21, height: 29.4, x: 67, y: 64}}
  enemies: {text: "[danger]\nYour Enemies", style: space, box: {width: 21, height: 29.4, x: 92, y: 64}}
  hand:
    card: "{{ ['2[color=red]', '6[color=red]', '4[color=yellow]', 'Draw Two[color=green]', '1[color=green]', '3[color=blue]', '[kind=wild]'][n - 1] }}"
    repeat: 7
    direction: stack
    box: {width: 20, height: 28, x: "{{ 116 + 5 * n }}", y: "{{ 62 + (n - 4) * (n - 4) * 0.35 }}"}
    rotate: "{{ (n - 4) * 6 }}"
  hand_name: {text: Your hand, style: name, box: {x: 136, width: 30, top: 81, height: 5}}
