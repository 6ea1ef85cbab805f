# The front of the box, and the rulebook's cover.
extends: heroes/theme
palette: {main: "#d92f2b"}
elements:
  ground: {fill: white}
  rays: {image: rays, fit: cover, bleed: true, when: not low_ink}
  panels:
    box: {left: 4.5, right: 4.5, top: 21, bottom: 12.5}
    rotate: -2
    elements:
      page: {shape: rectangle, fill: white, stroke: ink, stroke_width: 0.7}
      first: {use: heroes/box-panel, with: {picture: black-panther/character}, box: {left: 1.3, top: 1.3, width: 46.4%, height: 46.4%}}
      second: {use: heroes/box-panel, with: {picture: captain-marvel/character}, box: {right: 1.3, top: 1.3, width: 46.4%, height: 46.4%}}
      third: {use: heroes/box-panel, with: {picture: iron-man/character}, box: {left: 1.3, bottom: 1.3, width: 46.4%, height: 46.4%}}
      fourth: {use: heroes/box-panel, with: {picture: thor/character}, box: {right: 1.3, bottom: 1.3, width: 46.4%, height: 46.4%}}
      danger: {image: danger/emblem, box: {width: 12, height: 12}}
  shadow: {text: "{{ game.title }}", style: shout, box: {left: 5, right: 3, top: 4.2, height: 17}, size: 46pt, color: ink, outline_width: 1, rotate: -2, when: not low_ink}
  title: {text: "{{ game.title }}", style: shout, box: {left: 4, right: 4, top: 3.2, height: 17}, size: 46pt, color: flash, outline_width: 1, rotate: -2, ink: keep}
  tagline: {text: "{{ game.tagline }}", style: tag, box: {left: 3.5, right: 3.5, bottom: 9, height: 5.4}, size: 8pt, min_size: 5pt, rotate: -2}
  facts: {text: "{{ game.players }} players · ages {{ game.ages }} · {{ game.minutes }} min", style: shout, box: {left: 6, right: 6, bottom: 3.2, height: 4.6}, size: 8.5pt, outline_width: 0.4}
