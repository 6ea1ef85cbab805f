cut: Schneiden
crosses: Schneide von Kreuz zu Kreuz, mit Stahllineal und Messer oder mit einer Schneidemaschine.
edges: Lege ein Stahllineal von Marke zu Marke und schneide mit dem Messer. Setze vor den Marken ab, denn du brauchst sie noch.
lines: Schneide an den Linien entlang.
none: Die Bogen haben keine Marken. „cardgen export --to cut“ schreibt mit denselben Optionen ihre Umrisse für einen Schneideplotter.
silhouette: "Führe „cardgen export --to cut“ mit denselben Optionen aus und öffne die Umrisse jedes Bogens im Programm des Plotters. Stelle die Passermarken ein: {settings}."
from_front: Arbeite von der Vorderseite.
shared_cuts: Nachbarn teilen sich einen Schnitt.
own_cuts: Jede Karte hat ihre eigenen vier Schnitte.
circle: Schneide runde Teile mit Schere oder Stanze an ihrem Kreis aus.
hexagon: "Schneide Sechsecke Seite für Seite aus: Ein langer gerader Schnitt ginge durch das nächste."
glue_backs: Ist eine Rückseite neben ihrer Vorderseite gedruckt, schneide beide aus und klebe sie zusammen.
standees: Die Aufsteller falten
standee: Schneide jeden als einen Streifen aus und falte ihn zwischen den Köpfen, mit dem Druck nach außen.
with_base: Falte beide Laschen nach unten ein, zuerst die mit „Kleben“, und klebe die andere darauf.
without_base: Klebe die ohne Laschen flach zusammen und stecke sie in einen Standfuß.
large: Die großen Teile zusammensetzen
tiles: Sie stehen zerlegt in einer eigenen Datei. Drucke sie wie oben angegeben, beschneide die Teile und setze sie nach den Plänen darin zusammen.
