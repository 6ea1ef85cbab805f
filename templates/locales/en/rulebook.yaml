rules_title: rules
rules_about: the rulebook
booklet_title: rules booklet
booklet_about: the same rules as a booklet, to fold in the middle
leaflet_title: rules leaflet
leaflet_about: the same rules as a leaflet, to fold for the box
leaflet_margin: "{game} · print two-sided at actual size · cut on the solid line · fold in a zigzag each way, cover outside"
reference_title: reference cards
reference_about: reference cards, cut from the rules
cover: Rules of play
variant: "{name}: {description}"
variant_rules: Variant rules
run_in: "{heading}:"
numbers: Numbers
kinds: {one: "{count} kind", other: "{count} kinds"}
in_each_color: "{count} in each of {colors} colours"
range: "{first} to {last}"
many_values: "{count} values, {first} to {last}"
