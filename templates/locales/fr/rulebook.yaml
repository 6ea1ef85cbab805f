rules_title: règles
rules_about: les règles du jeu
booklet_title: livret de règles
booklet_about: les mêmes règles en livret, à plier au milieu
leaflet_title: dépliant de règles
leaflet_about: les mêmes règles en dépliant, à ranger dans la boîte
leaflet_margin: "{game} · imprimez en recto verso, taille réelle · coupez sur le trait plein · pliez en accordéon dans les deux sens, couverture dessus"
reference_title: aides de jeu
reference_about: des aides de jeu, extraites des règles
cover: Règles du jeu
variant: "{name} : {description}"
variant_rules: Règles de la variante
run_in: "{heading} :"
numbers: Chiffres
kinds: {one: "{count} sorte", other: "{count} sortes"}
in_each_color: "{count} dans chacune des {colors} couleurs"
range: "{first} à {last}"
many_values: "{count} valeurs, de {first} à {last}"
