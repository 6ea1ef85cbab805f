rules_title: Regeln
rules_about: die Spielregeln
booklet_title: Regelheft
booklet_about: dieselben Regeln als Heft, in der Mitte zu falten
leaflet_title: Regelfaltblatt
leaflet_about: dieselben Regeln als Faltblatt für die Schachtel
leaflet_margin: "{game} · beidseitig in Originalgröße drucken · an der durchgezogenen Linie schneiden · längs und quer im Zickzack falten, Titel außen"
reference_title: Übersichtskarten
reference_about: Übersichtskarten mit Auszügen aus den Regeln
cover: Spielregeln
variant: "{name}: {description}"
variant_rules: Regeln der Variante
run_in: "{heading}:"
numbers: Zahlen
kinds: {one: "{count} Art", other: "{count} Arten"}
in_each_color: "je {count} in {colors} Farben"
range: "{first} bis {last}"
many_values: "{count} Werte, {first} bis {last}"
