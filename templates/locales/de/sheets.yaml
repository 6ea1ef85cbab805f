front_margin: "{game} · Bogen {number} von {total} · in Originalgröße drucken (100 %)"
back_margin: "{game} · Rückseite von Bogen {number}"
ruler: In Originalgröße ist dieses Lineal {length} mm lang
fold: Hier mit dem Druck nach außen falten, kleben, dann schneiden
glue: Kleben
registration: Abstand {inset} mm, Länge {length} mm, Stärke {thickness} mm
with_registration: "{caption} · Marken: {settings}"
to_fold: "{things}, zum Falten und Kleben"
fronts: "die Vorderseiten: {things}"
backs: ihre Rückseiten
for_first: {one: "{backs}, für Bogen {count}", other: "{backs}, für die ersten {count} Bogen"}
reversed: "{backs}, letzter Bogen zuerst"
with_backs: "{things} mit Rückseite"
without_backs: "{things} ohne Rückseite"
in_tiles: "{about}, in Teilen zum Zusammensetzen"
back_of: "{name} (Rückseite)"
