heading: "{game}: Umrisse für einen Schneideplotter, in Millimetern."
options: Sie passen zu den Vorderseiten, die cardgen mit {options} erzeugt.
registration: "Stelle die Passermarken des Plotters ein: {settings}."
check: Manche Programme verschieben oder skalieren, was sie importieren. Prüfe jede Datei mit diesen Maßen.
place: "{file}: Seite {page}; Umrisse {width} x {height} mm, {left} von links und {top} von oben"
