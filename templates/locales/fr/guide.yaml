about: comment tout imprimer
heading: Guide d’impression
for_paper: pour papier {paper}
file: Fichier
sheets: Feuilles
sides: Faces
print_on: Support
on_card: bristol {paper}
on_paper: papier {paper}
on_the_same: les mêmes feuilles
set_printer: Régler l’imprimante
settings: Choisissez le papier {paper} et la taille réelle (100 %). Désactivez « ajuster à la page », qui rétrécit les cartes. Prenez le bristol le plus épais que l’imprimante accepte, ou imprimez sur du papier et utilisez des protège-cartes.
try_one: Essayer une page
one_page: Imprimez la page 1 de {file} sur du papier ordinaire.
ruler: Si une règle graduée figure dans la marge, comparez-la à une vraie.
then_all: Imprimez ensuite le tout.
fold_and_glue: Plier et coller
folding: Pliez chaque feuille sur ses pointillés, si elle en a, côté imprimé dehors. Collez-la et laissez-la sécher à plat.
try_two: Essayer deux pages
two_pages: Imprimez les pages 1 et 2 de {file} sur une même feuille de papier ordinaire ({sides}).
two_passes: Imprimez la page 1 de {fronts} sur du papier ordinaire. Retournez la feuille sur son bord long, remettez-la dans l’imprimante et imprimez la page {page} de {backs}.
light: "Regardez la feuille à contre-jour : chaque verso doit se trouver derrière son recto, dans le même sens."
upside_down: Les versos sont à l’envers ? Changez de bord dans la fenêtre d’impression.
drift: Plus d’un millimètre d’écart ? Alignez les versos dans l’éditeur, ou lancez « {command} ».
moved: Ces versos sont déjà décalés de {offset} mm.
print_cards: Imprimer les cartes
the_rest: Imprimez {file} de la même façon.
the_rest_and_one_sided: Imprimez {file} de la même façon, et {other} en recto seul.
all_backs: Imprimez tous les rectos. Remettez les feuilles de la même façon, pour que la feuille {first} passe en premier, et imprimez les versos.
some_backs:
  one: Imprimez tous les rectos. Ne remettez que la première feuille, de la même façon, et imprimez les versos.
  other: Imprimez tous les rectos. Ne remettez que les {count} premières feuilles, de la même façon, pour que la feuille {first} passe en premier, et imprimez les versos.
make_rulebook: Monter les règles
booklet: Imprimez le livret, ou bien les pages simples. Gardez les feuilles du livret dans l’ordre, pliez-les et agrafez-les.
leaflet: Pour l’étui, découpez le dépliant et pliez-le en accordéon dans les deux sens, couverture dessus.
reference: "Les aides de jeu sont en plus : découpez-les, sans les mêler aux cartes."
make_board: Monter le plateau
board: Disposez les cartes comme sur la fiche de mise en place, ou sur le tapis. Si le tapis est en panneaux, recoupez-les et assemblez-les.
board_alone: Si le plateau est en panneaux, recoupez-les et assemblez-les.
make_box: Monter l’étui
box: Découpez le trait plein et marquez les pointillés. Collez la languette A à l’intérieur du dos. Repliez les rabats du bas, puis B, et collez le fond sur B.
