cards: {one: "{count} carte", other: "{count} cartes"}
pieces: {one: "{count} pièce", other: "{count} pièces"}
named_pieces: "{count} {things}"
so_many: "{count}\_{things}"
deck_total: "{deck} :\_{count}"
list: "{first}, {next}"
list_end: "{first} et {last}"
players: {one: "{number} joueur", other: "{number} joueurs"}
ages: "{number} ans"
ages_from: dès {number} ans
minutes: "{number} min"
one_sided: recto seul
two_sided_long: recto verso, retourner sur le bord long
two_sided_short: recto verso, retourner sur le bord court
version: Version {version}
document_title: "{game} : {about}"
labelled: "{label} :"
