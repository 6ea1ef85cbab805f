extends: matching/theme
design_size: 30x30mm
palette: {cloth: violet}
low_ink: {cloth: white}
elements:
  ground: {fill: cloth}
  coin: {image: token, box: {inset: 4}}
