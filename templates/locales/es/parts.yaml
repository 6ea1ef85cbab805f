cards: {one: "{count} carta", other: "{count} cartas"}
pieces: {one: "{count} pieza", other: "{count} piezas"}
named_pieces: "{count} {things}"
so_many: "{count}\_{things}"
deck_total: "{deck}:\_{count}"
list: "{first}, {next}"
list_end: "{first} y {last}"
players: {one: "{number} jugador", other: "{number} jugadores"}
ages: "{number} años"
ages_from: desde {number} años
minutes: "{number} min"
one_sided: a una cara
two_sided_long: a doble cara, girar por el borde largo
two_sided_short: a doble cara, girar por el borde corto
version: Versión {version}
document_title: "{game}: {about}"
labelled: "{label}:"
