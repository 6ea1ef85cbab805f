title: "cardgen: Druckertest"
about: ein Test für den Versatz des Druckers
front: "Druckertest: Vorderseite"
back: "Druckertest: Rückseite"
by_hand: Drucke Seite 1 in Originalgröße (100 %). Wende das Blatt über die lange Kante, lege es wieder ein und drucke Seite 2. Lies dann die andere Seite.
two_sided: "Drucke beide Seiten in Originalgröße (100 %) auf ein Blatt: {sides}. Lies dann die andere Seite."
ruler: Dieses Lineal ist {length} mm lang. Wenn nicht, schalte „An Seite anpassen“ aus und drucke neu.
hold: Halte das Blatt gegen das Licht, mit dieser Seite zu dir.
find: Suche auf jeder Skala den Strich, der auf der langen Linie dahinter liegt.
type: Tippe beide Zahlen samt Minuszeichen in die Ansicht Print des Editors oder in den Befehl unten.
check: Dieses Blatt entstand mit --offset {offset}. Passen beide fetten Zahlen, dann bleib dabei.
across: links und rechts
down: oben und unten
