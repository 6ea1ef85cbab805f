# One of a hero's own wilds. Its picture is art/HERO/NAME, or failing that the hero's own.
extends: heroes/scene
defaults: {hero: "", tint: "#6a6490"}
palette: {main: "{{ tint }}"}
elements:
  rays: {palette: {main: ink, light: ink lighter 16%, deep: ink}}
  frame: {stroke: ink}
  picture: {image: "{{ hero | slug }}/{{ name | slug if has_art(hero | slug ~ '/' ~ name | slug) else 'character' }}"}
  title: {box: {left: 15.5, right: 15.5, top: 3.8, height: 12.6}, size: 16pt, wrap: true, line_spacing: 0.95, color: "{{ 'ink' if low_ink else 'white' }}", outline: "{{ 'none' if low_ink else 'ink' }}"}
  rules: {box: {left: 5.2, right: 5.2, bottom: 9.6, height: 11.4}, size: 9.5pt, padding: 0.8}
  kind: {text: "Wild: name the colour", box: {width: 42, bottom: 20.8, height: 5.2}, size: 9.5pt, rotate: 0}
  hero: {text: "[{{ hero | slug }}/emblem] {{ hero }}", style: tag, box: {left: 15.5, right: 15.5, bottom: 4.2, height: 5.4}, fill: main, color: main contrast}
  left: {use: heroes/wild-index, box: {left: 3.2, top: 3.2, width: 11.5, height: 13.8}}
  right: {use: heroes/wild-index, box: {right: 3.2, top: 3.2, width: 11.5, height: 13.8}}
  foot_left: {image: wild-sign, box: {left: 5, bottom: 4, width: 5.2, height: 5.2}, ink: keep}
  foot_right: {image: wild-sign, box: {right: 5, bottom: 4, width: 5.2, height: 5.2}, ink: keep}
