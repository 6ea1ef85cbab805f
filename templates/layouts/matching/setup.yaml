# The table at the start of a round, for the rulebook.
extends: matching/theme
design_size: 170x52mm
styles:
  caption: {font: heavy, size: 9, color: ink, align: center}
elements:
  ground: {fill: cream, radius: 4, bleed: false}
  hand:
    box: {left: 6, width: 64, top: 0, bottom: 0}
    elements:
      cards:
        card: "{{ ['2[color=red]', '8[color=red]', '4[color=yellow]', 'Draw Two[color=green]', '1[color=green]', '3[color=blue]', '6[color=blue]'][n - 1] }}"
        repeat: 7
        direction: stack
        box: {width: 21, height: 29.4, x: "{{ 8 + 6 * n }}", y: "{{ 21.5 + (n - 4) * (n - 4) * 0.45 }}"}
        rotate: "{{ (n - 4) * 7 }}"
      words: {text: Seven cards each, style: caption, box: {bottom: 3, height: 5}}
  draw:
    box: {left: 76, width: 28, top: 0, bottom: 0}
    elements:
      cards: {card: "[kind=number]", side: back, repeat: 4, direction: stack, box: {width: 23, height: 32.2, x: "{{ 15.5 - n * 0.6 }}", y: "{{ 25 - n * 0.6 }}"}}
      words: {text: Draw pile, style: caption, box: {bottom: 3, height: 5}}
  discard:
    box: {left: 106, width: 28, top: 0, bottom: 0}
    elements:
      cards: {card: "5[color=yellow]", box: {width: 23, height: 32.2, y: 23}, rotate: 4}
      words: {text: Discard pile, style: caption, box: {bottom: 3, height: 5}}
