cut: Cortar
crosses: Corta de cruz a cruz, con regla metálica y cúter o con guillotina.
edges: "Pon una regla metálica de marca a marca y corta con un cúter. Detente antes de las marcas: harán falta para los demás cortes."
lines: Corta por las líneas.
none: Las hojas no llevan marcas. «cardgen export --to cut», con las mismas opciones, escribe sus contornos para una máquina de corte.
silhouette: "Ejecuta «cardgen export --to cut» con las mismas opciones y abre los contornos de cada hoja en el programa de la máquina. Ajusta sus marcas de registro: {settings}."
from_front: Trabaja por el anverso.
shared_cuts: Las vecinas comparten un mismo corte.
own_cuts: Cada carta tiene sus cuatro cortes.
circle: Recorta las piezas redondas por su círculo, con tijeras o con una troqueladora.
hexagon: "Recorta los hexágonos lado por lado: un corte recto y largo atravesaría el siguiente."
glue_backs: Si un reverso está impreso junto a su anverso, recorta los dos y pégalos.
standees: Doblar las figuras
standee: Recorta cada una en una sola tira y dóblala entre las dos cabezas, con lo impreso hacia fuera.
with_base: Dobla las dos solapas hacia dentro, primero la que dice «Pegar», y pega la otra encima.
without_base: Pega las que no tienen solapas y ponlas en una peana.
large: Unir las piezas grandes
tiles: Van por partes, en un archivo propio. Imprímelo como indica la tabla, y luego recorta y une las partes según sus esquemas.
