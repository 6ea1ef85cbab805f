setting_up: Spielaufbau
legend: Legende
your_turn: Dein Zug
set_up_title: "{game}: Spielaufbau"
set_up_about: der Aufbau des Spielplans
mat_title: "{game}: Spielplan"
mat_about: der Spielplan in Originalgröße
tiles_about: der Spielplan in Originalgröße, in {tiles} Teilen nach einer Übersicht
board: Spielplan
