title: "cardgen : test d’imprimante"
about: un test du décalage de l’imprimante
front: "Test d’imprimante : recto"
back: "Test d’imprimante : verso"
by_hand: Imprimez la page 1 en taille réelle (100 %). Retournez-la sur son bord long, remettez-la et imprimez la page 2. Lisez ensuite l’autre face.
two_sided: Imprimez les deux pages sur une feuille, en taille réelle (100 %), {sides}. Lisez ensuite l’autre face.
ruler: Cette règle mesure {length} mm. Sinon, désactivez « ajuster à la page » et réimprimez.
hold: Tenez la feuille à contre-jour, cette face vers vous.
find: Sur chaque échelle, trouvez le tiret qui se superpose à la longue ligne.
type: Saisissez les deux nombres, avec leur signe, dans la vue Print de l’éditeur ou dans la commande ci-dessous.
check: Cette feuille a été faite avec --offset {offset}. Si les deux nombres en gras tombent juste, gardez ce réglage.
across: gauche et droite
down: haut et bas
