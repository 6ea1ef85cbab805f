# A piece's value on a gaming chip.
extends: ./theme
design_size: 10x10mm
elements:
  chip: {image: ./art/chip, color: "{{ 'brand lighter 40%' if low_ink else 'brand' }}"}
  value: {text: "{{ piece_value }}", box: {inset: 1.9}, style: number, size: 17pt}
