title: "cardgen: prueba de impresora"
about: una prueba del desfase de la impresora
front: "Prueba de impresora: anverso"
back: "Prueba de impresora: reverso"
by_hand: Imprime la página 1 a tamaño real (100 %). Gírala por el borde largo, vuelve a meterla e imprime la página 2. Luego lee la otra cara.
two_sided: Imprime las dos páginas en una hoja a tamaño real (100 %), {sides}. Luego lee la otra cara.
ruler: Esta regla mide {length} mm. Si no, desactiva «ajustar a la página» y vuelve a imprimir.
hold: Pon la hoja al trasluz, con esta cara hacia ti.
find: En cada escala, busca el trazo que coincide con la línea larga de detrás.
type: Escribe los dos números, con su signo, en la vista Print del editor o en la orden de abajo.
check: Esta hoja se hizo con --offset {offset}. Si los dos números en negrita coinciden, déjalo así.
across: izquierda y derecha
down: arriba y abajo
