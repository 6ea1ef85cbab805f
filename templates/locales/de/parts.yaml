cards: {one: "{count} Karte", other: "{count} Karten"}
pieces: {one: "{count} Spielteil", other: "{count} Spielteile"}
named_pieces: "{count} {things}"
so_many: "{count}\_{things}"
deck_total: "{deck}:\_{count}"
list: "{first}, {next}"
list_end: "{first} und {last}"
players: "{number} Spieler"
ages: "{number} Jahre"
ages_from: ab {number} Jahren
minutes: "{number} Min."
one_sided: einseitig
two_sided_long: beidseitig, an der langen Kante wenden
two_sided_short: beidseitig, an der kurzen Kante wenden
version: Version {version}
document_title: "{game}: {about}"
labelled: "{label}:"
