# The rulebook's cover and the front of a box. A deck's own box shows its hero, or an Enemy.
extends: heroes/theme
defaults: {box_label: ""}
palette: {main: "#d92f2b"}
elements:
  ground: {fill: white}
  rays: {image: rays, fit: cover, bleed: true, when: not low_ink}
  panels:
    when: not has_art(box_label | slug ~ '/emblem')
    box: {left: 4.5, right: 4.5, top: 21, bottom: 12.5}
    rotate: -2
    elements:
      page: {shape: rectangle, fill: white, stroke: ink, stroke_width: 0.7}
      first: {use: heroes/box-panel, with: {picture: black-panther/character}, box: {left: 1.3, top: 1.3, width: 46.4%, height: 46.4%}}
      second: {use: heroes/box-panel, with: {picture: captain-marvel/character}, box: {right: 1.3, top: 1.3, width: 46.4%, height: 46.4%}}
      third: {use: heroes/box-panel, with: {picture: iron-man/character}, box: {left: 1.3, bottom: 1.3, width: 46.4%, height: 46.4%}}
      fourth: {use: heroes/box-panel, with: {picture: thor/character}, box: {right: 1.3, bottom: 1.3, width: 46.4%, height: 46.4%}}
      danger: {image: danger/emblem, box: {width: 12, height: 12}}
  cover:
    when: has_art(box_label | slug ~ '/emblem')
    box: {left: 4.5, right: 4.5, top: 21, bottom: 12.5}
    rotate: -2
    elements:
      page: {shape: rectangle, fill: white, stroke: ink, stroke_width: 0.7}
      glow: {image: rays, fit: cover, box: {inset: 1.3}, palette: {main: yellow, light: yellow lighter 45%, deep: "#f08c14"}, when: box_label == 'Danger'}
      picture: {image: "{{ 'danger/cinder-baron' if box_label == 'Danger' else box_label | slug ~ '/character' }}", fit: cover, box: {inset: 1.3}}
      frame: {shape: rectangle, box: {inset: 1.3}, fill: none, stroke: ink, stroke_width: 0.55}
  shadow: {text: "{{ game.title }}", style: shout, box: {left: 5, right: 3, top: 4.2, height: 17}, size: 46pt, color: ink, outline_width: 1, rotate: -2, when: not low_ink}
  title: {text: "{{ game.title }}", style: shout, box: {left: 4, right: 4, top: 3.2, height: 17}, size: 46pt, color: flash, outline_width: 1, rotate: -2, ink: keep}
  tagline: {text: "{{ box_label or game.tagline }}", style: tag, box: {left: 3.5, right: 3.5, bottom: 8.6, height: 6.4}, size: 13pt, padding: 1, min_size: 5pt, rotate: -2}
  facts: {text: "{{ game.facts }}", style: shout, box: {left: 6, right: 6, bottom: 3.2, height: 4.6}, size: 8.5pt, outline_width: 0.4}
