# The front of the box, and the rulebook's cover.
design_size: 66x66mm
palette: {main: red, deep: "#0d4c5c", mid: "#3aa9b0", light: "#86d3d6", pale: "#d5f2f0"}
elements:
  ground: {shape: rectangle, fill: light, bleed: true}
  scenery: {image: water, fit: cover}
  weeds: {image: seabed, fit: cover}
  manatee: {image: manatee, box: {width: 54, y: 57.5%}, rotate: -4}
  title:
    text: "{{ game.title }}"
    font: display
    size: 25
    min_size: 10
    line_spacing: 0.98
    align: center
    valign: middle
    color: white
    outline: deep
    outline_width: 0.8
    box: {left: 9, right: 9, top: 3, height: 19}
  facts:
    text: "{{ game.facts }}"
    font: heavy
    size: 8
    color: deep
    align: center
    valign: middle
    wrap: false
    fill: white
    radius: 2.5
    box: {left: 7, right: 7, bottom: 3.2, height: 5}
