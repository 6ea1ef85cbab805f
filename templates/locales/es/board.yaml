setting_up: Preparación
legend: Leyenda
your_turn: Tu turno
set_up_title: "{game}: preparación"
set_up_about: cómo preparar el tablero
mat_title: "{game}: tablero"
mat_about: el tablero a tamaño real
tiles_about: el tablero a tamaño real, en {tiles} hojas precedidas de un plano
board: Tablero
