# A mat or a large piece on several sheets.
caption: Tile {number} of {total} · {name}
flap: "Flap: under tile {number}"
mat_title: How the mat joins
title: "How to join: {name}"
mat_size: "{tiles} tiles make a mat of {width} x {height} mm."
size: "{tiles} tiles join to make {width} x {height} mm."
print: Print every tile at **actual size** (100%), on one side. The ruler above each tile is 50 mm long.
print_with_back: Print every tile at **actual size** (100%), with its back. The ruler above each tile is 50 mm long.
cut: Cut the **left and top** edge off each tile, from mark to mark. Cut the outer edges too.
join: Lay the tiles in number order, each on the **flaps** of those before it, so that the round marks are whole. Glue or tape them.
