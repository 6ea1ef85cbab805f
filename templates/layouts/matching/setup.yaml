# The table at the start of a round, for the rulebook.
extends: matching/theme
design_size: 82x56mm
styles:
  caption: {font: heavy, size: 9, color: ink, align: center, valign: middle}
elements:
  ground: {fill: cream, radius: 3, bleed: false}
  draw:
    box: {left: 2, width: 26, top: 0, height: 30}
    elements:
      cards: {card: "[kind=number]", side: back, repeat: 4, direction: stack, box: {width: 14.5, height: 20.3, x: "{{ 14 - n * 0.4 }}", y: "{{ 14.5 - n * 0.4 }}"}}
      words: {text: Draw pile, style: caption, box: {bottom: 0, height: 5}}
  discard:
    box: {left: 28, width: 26, top: 0, height: 30}
    elements:
      cards: {card: "5[color=yellow]", box: {width: 14.5, height: 20.3, y: 13.5}, rotate: 4}
      words: {text: Discard pile, style: caption, box: {bottom: 0, height: 5}}
  hand:
    box: {left: 4, right: 4, top: 31, bottom: 0}
    elements:
      cards:
        card: "{{ ['2[color=red]', '8[color=red]', '4[color=yellow]', 'Draw Two[color=green]', '1[color=green]', '3[color=blue]', '6[color=blue]'][n - 1] }}"
        repeat: 7
        direction: stack
        box: {width: 13.5, height: 18.9, x: "{{ 6 + 5 * n }}", y: "{{ 10.8 + (n - 4) * (n - 4) * 0.22 }}"}
        rotate: "{{ (n - 4) * 5 }}"
      words: {text: Seven cards each, style: caption, box: {right: 0, width: 22, height: 12}}
