# The front of a colour-matching card. A name is all that it needs; these fields are optional:
#   color  a card without one is wild
#   text   what the card does, in a few words
#   image  its picture; otherwise the one named like the card, as art/rock.svg is for Rock
#   index  what the corners show; otherwise the number, or the picture's small form (art/rock-sign.svg)
#   heading  its title, if not its name
extends: matching/theme
defaults: {color: "", text: "", image: "", index: "", heading: ""}
palette:
  main: "{{ color or 'night' }}"
  deep: "{{ '#d98a00' if color == 'yellow' else 'main darker 30%' }}"
  light: main lighter 45%
  tone: "{{ 'main lighter 35%' if color == 'yellow' else 'main lighter 12%' }}"
  plate: cream
  trim: light
  shadow: deep
  field: main
  rim: none
  mark: "{{ 'ink' if color == 'yellow' else 'white' }}"
  lettering: white
  edge: ink
  digit: main
low_ink:
  field: white
  rim: main
  plate: white
  trim: white
  shadow: white
  mark: "{{ 'deep' if color == 'yellow' else 'main' }}"
  lettering: "{{ 'main lighter 60%' if color else 'white' }}"
  edge: main
  digit: main lighter 62%
elements:
  panel: {shape: rectangle, box: {inset: 2.6}, radius: 3, fill: field, stroke: rim, stroke_width: 0.6, ink: keep}
  texture: {image: "", box: {inside: panel}, fit: cover, radius: 3, color: tone, when: not low_ink}  # each game names its own
  face:
    ink: keep  # the low_ink palette saves enough, and the pictures stay in colour
    with:
      number: "{{ name >= 0 }}"
      suit: "{{ {'red': 'triangle', 'yellow': 'star', 'green': 'square', 'blue': 'circle'}.get(color | lower, 'diamond') }}"
      art: >-
        {% set key = name | slug %}{{ image or (key if has_art(key) else 'matching/' ~ key if has_art('matching/' ~ key) else '') }}
    elements:
      numeral:
        when: number and not art
        box: {width: 56, height: 60.7}
        elements:
          plate: {image: "matching/plate-{{ suit }}"}
          digits:
            text: "{{ name }}"
            style: sticker
            box: {width: 25, height: 40}
            size: "{{ 88 if suit == 'triangle' else 100 }}"
            wrap: false
            color: digit
            outline_width: "{{ 0.45 if low_ink else 0.9 }}"
          line: {shape: rectangle, when: "name in ['6', '9']", box: {width: 15, height: 2.6, y: 44.9}, radius: 1.3, fill: digit, stroke: ink, stroke_width: "{{ 0.45 if low_ink else 0.8 }}"}
      action:
        when: art or not number
        with:
          words: "{{ text or {'Reverse': 'Play turns round and goes **the other way**.', 'Wild': 'You **pick the colour**.'}.get(name | string, '') }}"
        elements:
          plate: {image: "matching/plate-{{ 'burst' if color else 'wild' }}", when: not (low_ink and color), box: {width: 52, y: 49.5%}}
          picture: {image: "{{ art }}", box: {width: 38, height: 38, y: 49.5%}}
          digit: {text: "{{ name }}", when: number, style: sticker, box: {width: 14, height: 16, y: 49.5%}, size: 42, outline_width: 0.8}
          no_picture: {text: "{{ name }}", when: not art, style: sticker, box: {width: 33, height: 24, y: 49.5%}, size: 26, color: light}
          title: {text: "{{ heading or label }}", style: sticker, box: {left: 15, right: 15, top: 4.6, height: 13}, size: 18, min_size: 8, color: lettering, outline_width: "{{ 0.35 if low_ink else 0.6 }}"}
          rule: {text: "{{ words }}", style: note, size: 9, box: {left: 14.6, right: 14.6, bottom: 4.8, height: 14.6}, fill: white, stroke: edge, stroke_width: 0.4, radius: 2.2, padding: 1.3}
      left: {use: matching/index, box: {left: 3.8, top: 4, width: 10.5, height: 16}, twin: true}
      right: {use: matching/index, box: {right: 3.8, top: 4, width: 10.5, height: 16}, twin: true}
