# Homes and boats lie face up, so their backs hide nothing: they only help with sorting.
design_size: 63.5x63.5mm
defaults: {kind: ""}
palette: {deep: "#0d4c5c", sea: "#17788a", cream: "#f6ead0", main: sea}
elements:
  ground: {shape: rectangle, fill: deep, bleed: true, when: not low_ink}
  waves: {pattern: wave, box: {inset: 3.5}, tile: 9, spacing: 1.5, stagger: true, color: sea, when: not low_ink}
  disc: {shape: ellipse, box: {width: 40, height: 40}, fill: cream, stroke: sea, stroke_width: 1.2}
  emblem: {icon: "{{ 'house' if kind == 'home' else 'life-ring' }}", box: {inside: disc, top: 5.5, height: 19}, color: sea}
  title: {text: "{{ name }}", font: display, size: 17, color: deep, align: center, valign: middle, wrap: false, box: {inside: disc, left: 7, right: 7, top: 26, height: 8}}
