caption: Panneau {number} sur {total} · {name}
flap: "Rabat : sous le n° {number}"
mat_title: Assembler le tapis
title: "Assembler : {name}"
mat_size: "{tiles} panneaux font un tapis de {width} x {height} mm."
size: Assemblés, les {tiles} panneaux mesurent {width} x {height} mm.
print: Imprimez chaque panneau en **taille réelle** (100 %), en recto seul. La règle au-dessus de chacun mesure 50 mm.
print_with_back: Imprimez chaque panneau en **taille réelle** (100 %), avec son verso. La règle au-dessus de chacun mesure 50 mm.
cut: Coupez les bords **gauche et haut** de chaque panneau, d’un repère à l’autre. Coupez aussi le pourtour.
join: Posez les panneaux dans l’ordre, chacun sur les **rabats** des précédents, de façon à compléter les repères ronds. Collez-les.
