about: cómo imprimirlo todo
heading: Cómo imprimir
for_paper: para papel {paper}
file: Archivo
sheets: Hojas
sides: Caras
print_on: Imprimir en
on_card: cartulina {paper}
on_paper: papel {paper}
on_the_same: las mismas hojas
set_printer: Ajustar la impresora
settings: "Elige papel {paper} y tamaño real (100 %). Desactiva «ajustar a la página»: encoge las cartas. Usa la cartulina más gruesa que admita tu impresora, o imprime en papel y usa fundas."
try_one: Probar con una página
one_page: Imprime la página 1 de {file} en papel normal.
ruler: Si la hoja tiene una regla en el margen, compárala con una de verdad.
then_all: Después, imprímelo todo.
fold_and_glue: Doblar y pegar
folding: Dobla cada hoja por su línea discontinua, si la tiene, con lo impreso hacia fuera. Pégala y déjala secar plana.
try_two: Probar con dos páginas
two_pages: Imprime las páginas 1 y 2 de {file} en una sola hoja de papel normal ({sides}).
two_passes: Imprime la página 1 de {fronts} en papel normal. Gira la hoja por el borde largo, vuelve a meterla en la impresora e imprime la página {page} de {backs}.
light: "Mira la hoja a contraluz: cada reverso debe quedar detrás de su anverso, en el mismo sentido."
upside_down: ¿Salen al revés? Cambia el borde en el diálogo de impresión.
drift: ¿Más de un milímetro de desvío? Alinea los reversos en el editor, o ejecuta «{command}».
moved: Estos reversos ya están desplazados {offset} mm.
print_cards: Imprimir las cartas
the_rest: Imprime {file} de la misma manera.
the_rest_and_one_sided: Imprime {file} de la misma manera, y {other} a una cara.
all_backs: Imprime todos los anversos. Vuelve a meter las hojas de la misma manera, para que la hoja {first} entre primero, e imprime los reversos.
some_backs:
  one: Imprime todos los anversos. Vuelve a meter solo la primera hoja, de la misma manera, e imprime los reversos.
  other: Imprime todos los anversos. Vuelve a meter solo las {count} primeras hojas, de la misma manera, para que la hoja {first} entre primero, e imprime los reversos.
make_rulebook: Montar el reglamento
booklet: Imprime el cuadernillo, o bien las páginas sueltas. Mantén en orden las hojas del cuadernillo, dóblalas y grápalas.
leaflet: Para la caja, recorta el folleto y dóblalo en zigzag en ambos sentidos, con la portada fuera.
reference: "Las cartas de ayuda son un extra: recórtalas y no las mezcles con el mazo."
make_board: Montar el tablero
board: Coloca las cartas como muestra la hoja de preparación, o sobre el tapete. Si el tapete viene en partes, recórtalas y únelas.
board_alone: Si el tablero viene en partes, recórtalas y únelas.
make_box: Montar la caja
box: Corta por la línea continua y marca las discontinuas. Pega la pestaña A por dentro del dorso. Dobla las solapas de abajo, luego B, y pega la base sobre B.
