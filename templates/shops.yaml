# What each print-on-demand shop sells. `size` is as cut, and `pixels` are at 300 dpi with bleed, both the way up that
# the shop wants them. A stock is a rectangle unless it has a `shape`; `most` is how many cards one deck may hold.
mpc:
  name: MakePlayingCards
  front: "{card}-x{copies}-front.png"
  back: "{card}-x{copies}-back.png"
  takes_finer: yes
  cards:
    poker: {size: poker, pixels: 822x1122, most: 612}
    game: {size: euro-poker, pixels: 816x1110}
    bridge: {size: bridge, pixels: 747x1122}
    US game: {size: 2.2x3.43in, pixels: 732x1101, most: 300}
    mini: {size: mini, pixels: 597x822, most: 252}
    mini American: {size: mini-us, pixels: 555x816}
    mini European: {size: 44x67mm, pixels: 591x864}
    micro: {size: 1.25x1.75in, pixels: 447x597, most: 360}
    domino: {size: 1.75x3.5in, pixels: 597x1122, most: 288}
    business: {size: 2x3.5in, pixels: 672x1122, most: 273}
    tarot: {size: tarot, pixels: 897x1497, most: 160}
    small square: {size: small-square, pixels: 672x672, most: 480}
    square: {size: square, pixels: 822x822, most: 240}
    70 mm square: {size: 70x70mm, pixels: 897x897}
    large square: {size: 3.5x3.5in, pixels: 1122x1122, most: 156}
    jumbo: {size: 3.5x5in, pixels: 1122x1572}
    circle: {shape: circle, size: 3.5x3.5in, pixels: 1122x1122, most: 156}
    small hex: {shape: hexagon, size: 2.54x2.2in, pixels: 846x732, most: 560}
    hex: {shape: hexagon, size: 3.7x3.25in, pixels: 1182x1047, most: 156}
tgc:
  name: The Game Crafter
  front: "{card}[face,{copies}].png"
  back: "{card}[back,{copies}].png"
  takes_finer: no
  cards:
    poker: {size: poker, pixels: 825x1125}
    Euro poker: {size: euro-poker, pixels: 825x1125}
    bridge: {size: bridge, pixels: 750x1125}
    US game: {size: us-game, pixels: 750x1125}
    mini: {size: mini, pixels: 600x825}
    micro: {size: 1.25x1.75in, pixels: 450x600}
    domino: {size: 1.75x3.5in, pixels: 600x1125}
    business: {size: 2x3.5in, pixels: 675x1125}
    divider: {size: 3x3.5in, pixels: 975x1125}
    tarot: {size: tarot, pixels: 900x1500}
    small square: {size: square, pixels: 825x825}
    Euro square: {size: 70x70mm, pixels: 900x900}
    square: {size: 3.5x3.5in, pixels: 1125x1125}
    jumbo: {size: jumbo, pixels: 1125x1725}
    circle: {shape: circle, size: 3.5x3.5in, pixels: 1125x1125}
    hex: {shape: hexagon, size: 3.75x3.25in, pixels: 1200x1050}
  pieces:
    small square chit: {size: 0.5x0.5in, pixels: 225x225}
    medium square chit: {size: 0.75x0.75in, pixels: 300x300}
    large square chit: {size: 1x1in, pixels: 375x375}
    mini square tile: {size: 1.25x1.25in, pixels: 450x450}
    small square tile: {size: 2x2in, pixels: 675x675}
    medium square tile: {size: 2.5x2.5in, pixels: 825x825}
    large square tile: {size: 3.5x3.5in, pixels: 1125x1125}
    small circle chit: {shape: circle, size: 0.5x0.5in, pixels: 225x225}
    medium circle chit: {shape: circle, size: 0.75x0.75in, pixels: 300x300}
    large circle chit: {shape: circle, size: 1x1in, pixels: 375x375}
    mini circle tile: {shape: circle, size: 1.25x1.25in, pixels: 450x450}
    mini hex tile: {shape: hexagon, size: 1.25x1.08in, pixels: 450x450}
    small hex tile: {shape: hexagon, size: 2x1.75in, pixels: 675x600}
    medium hex tile: {shape: hexagon, size: 2.5x2.2in, pixels: 825x750}
    large hex tile: {shape: hexagon, size: 3.75x3.25in, pixels: 1200x1050}
  boards:
    4 in square board: {size: 4x4in, pixels: 1275x1275}
    5 in square board: {size: 5x5in, pixels: 1575x1575}
    8 in square board: {size: 8x8in, pixels: 2475x2475}
    10 in square board: {size: 10x10in, pixels: 3075x3075}
    9 x 18 in folding board: {size: 9x18in, pixels: 2775x5475}
    16 in folding board: {size: 16x16in, pixels: 4875x4875}
    18 in folding board: {size: 18x18in, pixels: 5475x5475}
    20 in folding board: {size: 20x20in, pixels: 6075x6075}
    27 x 18 in folding board: {size: 27x18in, pixels: 8175x5475}
