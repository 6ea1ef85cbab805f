cut: Découper
crosses: Coupez d’une croix à l’autre, à la règle métallique et au cutter, ou au massicot.
edges: "Posez une règle métallique d’un repère à l’autre et coupez au cutter. Arrêtez-vous avant les repères : ils servent aux autres coupes."
lines: Coupez en suivant les lignes.
none: Les feuilles n’ont pas de repères. « cardgen export --to cut », avec les mêmes options, écrit leurs contours pour une machine de découpe.
silhouette: "Lancez « cardgen export --to cut » avec les mêmes options, et ouvrez les contours de chaque feuille dans le logiciel de la machine. Réglez ses repères : {settings}."
from_front: Travaillez côté recto.
shared_cuts: Deux voisines partagent la même coupe.
own_cuts: Chaque carte a ses quatre coupes.
circle: Découpez les pièces rondes en suivant leur cercle, aux ciseaux ou à l’emporte-pièce.
hexagon: "Découpez les hexagones côté par côté : une longue coupe droite traverserait le suivant."
glue_backs: Si un verso est imprimé à côté de son recto, découpez les deux et collez-les dos à dos.
standees: Plier les figurines
standee: Découpez chacune d’un seul tenant et pliez-la entre les deux têtes, face imprimée dehors.
with_base: Repliez les deux rabats dessous, celui marqué « Colle » en premier, et collez l’autre dessus.
without_base: Collez à plat celles qui n’ont pas de rabats, et placez-les sur un socle.
large: Assembler les grandes pièces
tiles: Elles sont en panneaux, dans un fichier à part. Imprimez-le comme l’indique le tableau, puis coupez et assemblez les panneaux selon ses plans.
