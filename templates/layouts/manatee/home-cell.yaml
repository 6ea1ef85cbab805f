# A corner of the mat shows the home that lies on it.
extends: manatee/water-cell
palette: {main: "{{ color }}", edge: main, light: main lighter 58%, pale: main lighter 84%}
elements:
  creature: {image: "{{ picture }}"}
  haze: {when: false}
  edge: {stroke_width: 1.2}
  title: {size: 15, fill: white, radius: 4, box: {left: 8, right: 8, bottom: 2.5, height: 8}}
  badge: {use: manatee/badge, box: {left: 2, top: 2, width: 11.5, height: 11.5}}
