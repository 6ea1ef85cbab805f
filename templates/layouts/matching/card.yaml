# The front of a colour-matching card. A name is all that it needs; these fields are optional:
#   color  a card without one is wild
#   text   what the card does, in a few words
#   image  its picture; otherwise the one named like the card, as art/rock.svg is for Rock
#   index  what the corners show; otherwise the number, or the picture's small form (art/rock-sign.svg)
#   heading  its title, if not its name
extends: matching/theme
defaults: {color: "", text: "", image: "", index: "", heading: "", art_size: 38, heading_height: 13}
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
low_ink: {field: white, rim: main, plate: white, trim: main, shadow: main, mark: main}
elements:
  panel: {shape: rectangle, box: {inset: 2.6}, radius: 3, fill: field, stroke: rim, stroke_width: 0.9}
  texture: {image: "", box: {inside: panel}, fit: cover, radius: 3, color: tone, when: color and not low_ink}  # each game names its own
  wild_rays: {image: matching/wild-rays, box: {inside: panel}, fit: cover, radius: 3, when: not color and not low_ink}
  face:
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
            box: {width: 30, height: 40}
            size: "{{ 88 if suit == 'triangle' else 100 }}"
            wrap: false
            color: main
            outline_width: 0.9
          line: {shape: rectangle, when: "name in ['6', '9']", box: {width: 15, height: 2.6, y: 45.6}, radius: 1.3, fill: main, stroke: ink, stroke_width: 0.8}
      action:
        when: art or not number
        with:
          words: "{{ text or {'Reverse': 'Play turns round and goes **the other way**.', 'Wild': 'You **pick the colour**.'}.get(name | string, '') }}"
        elements:
          plate: {image: matching/plate-burst, box: {width: 52, y: 49.5%}}
          picture: {image: "{{ art }}", box: {width: "{{ art_size }}", height: "{{ art_size }}", y: 49.5%}}
          digit: {text: "{{ name }}", when: number, style: sticker, box: {width: 14, height: 16, y: 49.5%}, size: 42, outline_width: 0.8}
          no_picture: {text: "{{ name }}", when: not art, style: sticker, box: {width: 36, height: 26, y: 49.5%}, size: 26, color: main}
          title: {text: "{{ heading or label }}", style: sticker, box: {left: 15, right: 15, top: 4.6, height: "{{ heading_height }}"}, size: 18, min_size: 8}
          rule: {text: "{{ words }}", style: note, box: {left: 14.6, right: 14.6, bottom: 4.8, height: 14.6}, fill: white, stroke: ink, stroke_width: 0.5, radius: 2.2, padding: 1.1}
      left: {use: matching/index, box: {left: 3.8, top: 4, width: 10.5, height: 16}, twin: true}
      right: {use: matching/index, box: {right: 3.8, top: 4, width: 10.5, height: 16}, twin: true}
