setting_up: Mise en place
legend: Légende
your_turn: À votre tour
set_up_title: "{game} : mise en place"
set_up_about: la mise en place du plateau
mat_title: "{game} : plateau"
mat_about: le plateau en taille réelle
tiles_about: le plateau en taille réelle, en {tiles} feuilles précédées d’un plan
board: Plateau
