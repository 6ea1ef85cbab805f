heading: "{game}: contornos para una máquina de corte, en milímetros."
options: Coinciden con los anversos que cardgen genera con {options}.
registration: "Ajusta las marcas de registro de la máquina: {settings}."
check: Algunos programas mueven o escalan lo que importan. Comprueba cada archivo con estas medidas.
place: "{file}: página de {page}; contornos de {width} x {height} mm, a {left} del borde izquierdo y a {top} del superior"
