caption: Teil {number} von {total} · {name}
flap: "Lasche: unter Teil {number}"
mat_title: So entsteht der Spielplan
title: "Zusammensetzen: {name}"
mat_size: "{tiles} Teile ergeben einen Spielplan von {width} x {height} mm."
size: "{tiles} Teile ergeben zusammen {width} x {height} mm."
print: Drucke jedes Teil einseitig in **Originalgröße** (100 %). Das Lineal über jedem Teil ist 50 mm lang.
print_with_back: Drucke jedes Teil mit seiner Rückseite in **Originalgröße** (100 %). Das Lineal über jedem Teil ist 50 mm lang.
cut: Schneide von jedem Teil den **linken und oberen** Rand ab, von Marke zu Marke. Schneide auch die Außenkanten.
join: Lege die Teile der Reihe nach auf die **Laschen** der vorigen, sodass die runden Marken ganz sind. Klebe sie fest.
