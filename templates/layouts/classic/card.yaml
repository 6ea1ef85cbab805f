# A Classic front: matching/card on a ground of diamonds.
extends: matching/card
elements:
  texture: {image: lattice}
