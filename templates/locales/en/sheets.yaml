# The margins of the card sheets, and what their files hold.
front_margin: "{game} · sheet {number} of {total} · print at actual size (100%)"
back_margin: "{game} · back of sheet {number}"
ruler: This ruler is {length} mm long at actual size
fold: Fold here with the print outside, glue, then cut
glue: Glue
registration: inset {inset} mm, length {length} mm, thickness {thickness} mm
with_registration: "{caption} · marks: {settings}"
to_fold: "{things}, to fold and glue"
fronts: the fronts of {things}
backs: their backs
for_first: {one: "{backs}, for the first {count} sheet", other: "{backs}, for the first {count} sheets"}
reversed: "{backs}, last sheet first"
with_backs: "{things} with backs"
without_backs: "{things} without backs"
in_tiles: "{about}, in tiles to join"
back_of: "{name} (back)"
