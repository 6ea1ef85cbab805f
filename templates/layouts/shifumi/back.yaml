# The same either way up, and plain at the edge, so that a printer's drift does not show.
extends: matching/theme
palette: {cloth: violet, glow: violet lighter 14%, lettering: yellow}
low_ink: {cloth: white, glow: white, lettering: yellow lighter 50%}
elements:
  ground: {fill: cloth}
  burst: {image: back-burst, box: {inset: 3.4}}
  trio: {image: trio, box: {width: 49, y: 23%}, twin: true}
  title: {text: "{{ game.title }}", style: sticker, uppercase: true, wrap: false, box: {width: 50, height: 12, y: 42.8%}, size: 35, color: lettering, outline_width: 0.9, twin: true}
