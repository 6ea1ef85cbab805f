# One player's place at the table, for the rulebook. It shows the first hero's cards.
extends: heroes/theme
design_size: 82x92mm
styles:
  name: {font: heavy, size: 9pt, color: ink, align: center, valign: top, line_spacing: 1}
  space: {size: 14pt, align: center, valign: middle, fill: white, stroke: ink lighter 50%, radius: 1.5}
elements:
  ground: {fill: cream, radius: 3, bleed: false}
  danger: {card: "[deck=danger]", side: back, repeat: 3, direction: stack, box: {width: 15, height: 21, x: "{{ 15.8 - n * 0.4 }}", y: "{{ 14.3 - n * 0.4 }}"}}
  danger_name: {text: Danger deck, style: name, box: {x: 15, width: 22, top: 26, height: 7}}
  discards: {shape: rectangle, fill: white, stroke: ink lighter 50%, radius: 1.5, box: {width: 15, height: 21, x: 39, y: 13.5}}
  discards_name: {text: Danger discards, style: name, box: {x: 39, width: 26, top: 26, height: 7}}
  pile: {card: "5[color=yellow]", rotate: 5, box: {width: 15, height: 21, x: 67, y: 13.5}}
  pile_name: {text: Shared pile, style: name, box: {x: 67, width: 26, top: 26, height: 7}}
  divide: {shape: line, box: {left: 3, right: 3, y: 32.5, height: 1}, stroke: ink lighter 50%, dash: 1.5}
  character: {card: "[kind=character]", box: {width: 15, height: 21, x: 11.5, y: 46.5}}
  character_name: {text: Character, style: name, box: {x: 11.5, width: 19, top: 59, height: 7}}
  deck_pile: {card: "[kind=number]", side: back, repeat: 3, direction: stack, box: {width: 15, height: 21, x: "{{ 31.8 - n * 0.4 }}", y: "{{ 47.3 - n * 0.4 }}"}}
  deck_name: {text: Your deck, style: name, box: {x: 31, width: 19, top: 59, height: 7}}
  burned: {text: "[burn]", style: space, box: {width: 15, height: 21, x: 51, y: 46.5}}
  burned_name: {text: Burn pile, style: name, box: {x: 51, width: 19, top: 59, height: 7}}
  enemies: {text: "[danger]", style: space, box: {width: 15, height: 21, x: 70.5, y: 46.5}}
  enemies_name: {text: Enemies, style: name, box: {x: 70.5, width: 19, top: 59, height: 7}}
  hand:
    card: "{{ ['2[color=red]', '6[color=red]', '4[color=yellow]', 'Draw Two[color=green]', '1[color=green]', '3[color=blue]', '[kind=wild]'][n - 1] }}"
    repeat: 7
    direction: stack
    box: {width: 14.5, height: 20.3, x: "{{ 12 + 5 * n }}", y: "{{ 76 + (n - 4) * (n - 4) * 0.22 }}"}
    rotate: "{{ (n - 4) * 5 }}"
  hand_name: {text: Your hand, style: name, valign: middle, box: {right: 3, width: 20, y: 77, height: 9}}
