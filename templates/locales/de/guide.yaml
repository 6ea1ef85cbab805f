about: so druckst du alles
heading: Druckanleitung
for_paper: für {paper}-Papier
file: Datei
sheets: Bogen
sides: Druckart
print_on: Material
on_card: "{paper}-Karton"
on_paper: "{paper}-Papier"
on_the_same: dieselben Bogen
set_printer: Drucker einstellen
settings: Wähle {paper}-Papier und Originalgröße (100 %). Schalte „An Seite anpassen“ aus, sonst schrumpfen die Karten. Nimm den dicksten Karton, den dein Drucker verträgt, oder drucke auf Papier und stecke es in Kartenhüllen.
try_one: Eine Seite zur Probe
one_page: Drucke Seite 1 von {file} auf Normalpapier.
ruler: Hat der Bogen am Rand ein Lineal, vergleiche es mit einem echten.
then_all: Drucke dann alles.
fold_and_glue: Falten und kleben
folding: Falte jeden Bogen mit gestrichelter Linie dort, mit dem Druck nach außen. Klebe ihn zusammen und lass ihn flach trocknen.
try_two: Zwei Seiten zur Probe
two_pages: Drucke die Seiten 1 und 2 von {file} auf ein Blatt Normalpapier ({sides}).
two_passes: Drucke Seite 1 von {fronts} auf Normalpapier. Wende das Blatt über die lange Kante, lege es wieder ein und drucke Seite {page} von {backs}.
light: "Halte das Blatt gegen das Licht: Jede Rückseite soll hinter ihrer Vorderseite liegen, gleich herum."
upside_down: Steht sie auf dem Kopf? Wähle im Druckdialog die andere Kante.
drift: Mehr als ein Millimeter Versatz? Richte die Rückseiten im Editor aus, oder starte „{command}“.
moved: Diese Rückseiten sind schon um {offset} mm verschoben.
print_cards: Karten drucken
the_rest: Drucke {file} genauso.
the_rest_and_one_sided: Drucke {file} genauso, und {other} einseitig.
all_backs: Drucke alle Vorderseiten. Lege die Bogen genauso wieder ein, sodass Bogen {first} zuerst eingezogen wird, und drucke die Rückseiten.
some_backs:
  one: Drucke alle Vorderseiten. Lege nur den ersten Bogen genauso wieder ein und drucke die Rückseiten.
  other: Drucke alle Vorderseiten. Lege nur die ersten {count} Bogen genauso wieder ein, sodass Bogen {first} zuerst eingezogen wird, und drucke die Rückseiten.
make_rulebook: Anleitung basteln
booklet: Drucke das Heft oder die einfachen Seiten. Lass die Bogen des Hefts in ihrer Reihenfolge, falte und hefte sie.
leaflet: Schneide für die Schachtel das Faltblatt aus und falte es längs und quer im Zickzack, mit dem Titel nach außen.
reference: "Die Übersichtskarten sind Zugaben: Schneide sie aus, aber mische sie nicht unter die Karten."
make_board: Spielplan basteln
board: Lege die Karten aus, wie das Aufbaublatt es zeigt, oder auf den Spielplan. Besteht der Spielplan aus Teilen, beschneide sie und klebe sie zusammen.
board_alone: Besteht der Spielplan aus Teilen, beschneide sie und klebe sie zusammen.
make_box: Schachtel basteln
box: Schneide an der vollen Linie und rille die gestrichelten. Klebe Lasche A innen an die Rückseite. Klappe die unteren Laschen ein, dann B, und klebe den Boden auf B.
