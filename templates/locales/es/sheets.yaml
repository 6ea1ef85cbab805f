front_margin: "{game} · hoja {number} de {total} · imprimir a tamaño real (100 %)"
back_margin: "{game} · reverso de la hoja {number}"
ruler: A tamaño real, esta regla mide {length} mm
fold: Dobla aquí con lo impreso hacia fuera, pega y luego corta
glue: Pegar
registration: margen {inset} mm, longitud {length} mm, grosor {thickness} mm
with_registration: "{caption} · marcas: {settings}"
to_fold: "{things}, para doblar y pegar"
fronts: los anversos de {things}
backs: sus reversos
for_first: {one: "{backs}, para la hoja {count}", other: "{backs}, para las {count} primeras hojas"}
reversed: "{backs}, empezando por la última hoja"
with_backs: "{things} con reverso"
without_backs: "{things} sin reverso"
in_tiles: "{about}, en partes para unir"
back_of: "{name} (reverso)"
