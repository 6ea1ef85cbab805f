about:
  one: a tuck box
  other: "{count} tuck boxes, one a deck"
heading: Tuck box for {contents}, {measures}
steps: "1. Print at actual size on card, and cut along the solid line.\n2. Score the dashed lines, and fold them with the print outside.\n3. Glue tab A inside the back.\n4. Fold in the lower flaps, then B, and glue the base onto B.\n5. Put the cards in, and tuck in the lid."
glue: "{tab}: glue"
