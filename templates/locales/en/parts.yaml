# What several products say. \_ is a space at which no line ends.
cards: {one: "{count} card", other: "{count} cards"}
pieces: {one: "{count} piece", other: "{count} pieces"}
named_pieces: "{count} {things}"
so_many: "{count}\_{things}"
deck_total: "{deck}:\_{count}"
list: "{first}, {next}"
list_end: "{first} and {last}"
players: {one: "{number} player", other: "{number} players"}
ages: ages {number}
ages_from: ages {number}+
minutes: "{number} min"
one_sided: one-sided
two_sided_long: two-sided, flip on the long edge
two_sided_short: two-sided, flip on the short edge
version: Version {version}
document_title: "{game}: {about}"
labelled: "{label}:"
