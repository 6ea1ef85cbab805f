# What the guide says of cutting and folding.
cut: Cut
crosses: Cut from cross to cross, with a steel rule and a knife or with a trimmer.
edges: Lay a steel rule from mark to mark, and cut with a knife. Stop short of the marks, which the other cuts need.
lines: Cut along the lines.
none: The sheets have no marks. “cardgen export --to cut”, with the same options, writes their outlines for a cutting machine.
silhouette: "Run “cardgen export --to cut” with the same options, and open each sheet’s outlines in your cutter’s program. Set its registration marks to: {settings}."
from_front: Work from the front.
shared_cuts: Neighbours share one cut.
own_cuts: Each card has its own four cuts.
circle: Cut round pieces along their rings, with scissors or a punch.
hexagon: "Cut hexagons along their lines, one side at a time: a long straight cut would go through the next one."
glue_backs: Where a back is printed beside its front, cut out both and glue them together.
standees: Fold the standees
standee: Cut each out as one strip, and fold it between the two heads, with the print outside.
with_base: Fold both flaps under, the one marked “Glue” first, and stick the other onto it.
without_base: Glue one that has no flaps flat, and put it in a stand.
large: Join the large pieces
tiles: They are in tiles, in a file of their own. Print it as the table above says, then trim and join the tiles as its maps show.
