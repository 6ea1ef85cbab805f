# A number or action card from a hero's deck.
extends: heroes/panel
defaults: {color: "#6a6490", tint: "#6a6490", hero: "", shout: "", text: "", index: "", danger: ""}
palette:
  main: "{{ color }}"
  light: "main lighter {{ 45 if color == 'yellow' else 20 }}%"
  deep: "{{ '#f08c14' if color == 'yellow' else 'main darker 32%' }}"
  team: "{{ tint }}"
  hazard: ink
low_ink: {hazard: flash}
styles:
  figure:
    font: display
    size: "{{ (68 if index else 86) * (0.8 if low_ink else 1) }}pt"
    wrap: false
    align: center
    valign: middle
    line_spacing: 1
    outline: ink
    outline_width: "{{ 0.35 if low_ink else 0.9 }}"
elements:
  middle:
    box: {width: 53, height: 53, y: 52.3%}
    elements:
      burst: {image: burst, when: not low_ink}
      outline: {shape: star, sides: 14, inner: 0.76, box: {inset: 5}, fill: none, stroke: main, stroke_width: 0.4, ink: keep, when: low_ink}
      # A card shows its sign from art/action/, or its number, or else its name.
      sign: {image: "action/{{ name | slug }}", box: {width: "{{ 22 if low_ink else 29 }}"}, ink: keep, when: has_art('action/' ~ name | slug)}
      lettering:
        when: not has_art('action/' ~ name | slug)
        rotate: -5
        elements:
          shadow: {text: "{{ index or label }}", style: figure, box: {width: 29, height: 32, x: 27.3, y: 27}, color: ink, when: (index or label) | length < 3 and not low_ink}
          figure: {text: "{{ index or label }}", style: figure, box: {width: 29, height: 32, x: 26.3, y: 25.8}, color: main, ink: keep, when: (index or label) | length < 3}
          words: {text: "{{ index or label }}", style: shout, wrap: true, box: {width: 30, height: 22}, size: 22pt, color: light, outline_width: 0.4, when: (index or label) | length > 2}
          underline: {shape: rectangle, box: {width: 14, height: 1.8, y: "{{ 37.4 if low_ink else 40.4 }}"}, fill: main, stroke: ink, stroke_width: "{{ 0.35 if low_ink else 0.7 }}", ink: keep, when: "name in ['6', '9']"}
  emblem: {image: "{{ hero | slug }}/emblem", box: {width: 16, height: 16, top: 4.4}, when: hero}
  hero: {text: "{{ hero }}", style: tag, box: {width: 27, top: 19.4, height: 4.8}, fill: team, color: team contrast}
  shout: {text: "{{ shout }}", style: shout, box: {left: 15, right: 15, bottom: 7, height: 9}, size: 19pt, color: flash, rotate: -8, when: not (text or danger or low_ink)}
  heading: {text: "{{ label }}", style: tag, box: {left: 15, right: 15, bottom: 16.2, height: 5.4}, size: 11pt, when: text and not danger}
  rules: {text: "{{ text }}", style: caption, box: {left: 15, right: 15, bottom: 4.8, height: 11.4}, size: 8.5pt, padding: 0.6, line_spacing: 1.05}
  warning: {text: "[danger] Danger!", style: tag, box: {left: 15, right: 15, bottom: "{{ 16.2 if text else 11 }}", height: 7.4}, size: 14pt, fill: hazard, color: "{{ 'ink' if low_ink else 'flash' }}", when: danger}
  flip: {text: "Flip a Danger card.", style: caption, box: {left: 15, right: 15, bottom: 4.8, height: 6.2}, size: 8.5pt, padding: 0.6, when: danger and not text}
  left: {use: heroes/index, box: {left: 3.2, top: 3.2, width: 10, height: 16}, twin: true}
  right: {use: heroes/index, box: {right: 3.2, top: 3.2, width: 10, height: 16}, twin: true}
  danger_left: {image: danger, box: {left: 3.7, top: 19.8, width: 9, height: 9}, twin: "{{ not low_ink }}", ink: keep, when: danger}
  danger_right: {image: danger, box: {right: 3.7, top: 19.8, width: 9, height: 9}, twin: "{{ not low_ink }}", ink: keep, when: danger}
