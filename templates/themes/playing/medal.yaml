# A piece's icon in an engraved ring.
format: 2
design_size: 40x40mm
elements:
  _ground: {shape: circle, box: {width: 39, height: 39}, fill: paper}
  ring: {image: ./art/rosette, box: {width: 40, height: 40}, color: deep}
  disc: {shape: circle, box: {width: 30.6, height: 30.6}, fill: "{{ 'paper' if low_ink else 'main' }}"}
  icon: {icon: "{{ card_icon }}", box: {width: 22, height: 22}, color: "{{ 'deep' if low_ink else 'main contrast' }}"}
