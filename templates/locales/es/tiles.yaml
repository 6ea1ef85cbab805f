caption: Parte {number} de {total} · {name}
flap: "Solapa: bajo la parte {number}"
mat_title: Cómo unir el tapete
title: "Cómo unir: {name}"
mat_size: "{tiles} partes forman un tapete de {width} x {height} mm."
size: Unidas, las {tiles} partes miden {width} x {height} mm.
print: Imprime cada parte a **tamaño real** (100 %), a una cara. La regla que hay sobre cada una mide 50 mm.
print_with_back: Imprime cada parte a **tamaño real** (100 %), con su reverso. La regla que hay sobre cada una mide 50 mm.
cut: Corta los bordes **izquierdo y superior** de cada parte, de marca a marca. Corta también el contorno.
join: Coloca las partes por orden, cada una sobre las **solapas** de las anteriores, de modo que las marcas redondas queden enteras. Pégalas.
