# The same either way up, and plain at the edge, so that a printer's drift does not show.
extends: matching/theme
palette: {cloth: teal, lettering: cream}
low_ink: {cloth: white, lettering: white}
elements:
  ground: {fill: cloth}
  lattice: {image: lattice, box: {inset: 4.5}, fit: cover, radius: 3, color: teal lighter 10%, when: not low_ink}
  rosette: {image: rosette, box: {width: 46}}
  title: {text: "{{ game.title }}", style: sticker, uppercase: true, wrap: false, box: {width: 48, height: 12, top: 7.5}, size: 30, color: lettering, outline_width: 0.8, twin: true}
