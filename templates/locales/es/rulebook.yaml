rules_title: reglas
rules_about: el reglamento
booklet_title: cuadernillo de reglas
booklet_about: las mismas reglas en un cuadernillo, para doblar por la mitad
leaflet_title: folleto de reglas
leaflet_about: las mismas reglas en un folleto plegable para la caja
leaflet_margin: "{game} · imprime a doble cara a tamaño real · corta por la línea continua · dobla en zigzag en ambos sentidos, con la portada fuera"
reference_title: cartas de ayuda
reference_about: cartas de ayuda, sacadas de las reglas
cover: Reglas del juego
variant: "{name}: {description}"
variant_rules: Reglas de la variante
run_in: "{heading}:"
numbers: Números
kinds: {one: "{count} tipo", other: "{count} tipos"}
in_each_color: "{count} en cada uno de los {colors} colores"
range: "{first} a {last}"
many_values: "{count} valores, de {first} a {last}"
