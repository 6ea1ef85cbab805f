front_margin: "{game} · feuille {number} sur {total} · imprimer en taille réelle (100 %)"
back_margin: "{game} · verso de la feuille {number}"
ruler: En taille réelle, cette règle mesure {length} mm
fold: Pliez ici, face imprimée dehors, collez, puis découpez
glue: Colle
registration: retrait {inset} mm, longueur {length} mm, épaisseur {thickness} mm
with_registration: "{caption} · repères : {settings}"
to_fold: "{things}, à plier et à coller"
fronts: les rectos de {things}
backs: leurs versos
for_first: {one: "{backs}, pour la feuille {count}", other: "{backs}, pour les {count} premières feuilles"}
reversed: "{backs}, dernière feuille en premier"
with_backs: "{things} avec verso"
without_backs: "{things} sans verso"
in_tiles: "{about}, en panneaux à assembler"
back_of: "{name} (verso)"
